// The pages' script. scripts/generate.mjs inlines it, with styles/, into ../assets.generated.ts.
import type { IndexData, PageData } from '../data.ts';
import { showIndex } from './index-page.ts';
import { restoreTheme } from './theme.ts';
import { showTrace } from './trace-page.ts';

// A file of `trace view` may hold a whole run. Its address then names the case.
const source = document.getElementById(location.hash.slice(1)) ?? document.getElementById('data');
const data: PageData | IndexData = JSON.parse(source?.textContent ?? '');

restoreTheme();
// A page that the Back button brings back has not seen a later choice.
addEventListener('pageshow', restoreTheme);
addEventListener('hashchange', () => location.reload());
if ('cases' in data) showIndex(data);
else showTrace(data);
