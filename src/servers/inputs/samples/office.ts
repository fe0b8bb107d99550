// The least that libraries open as a workbook or a document. Both are zip archives of XML files.
import { crc32 } from 'node:zlib';

const FORMATS = 'http://schemas.openxmlformats.org';
const RELATIONS = `${FORMATS}/officeDocument/2006/relationships`;
const OFFICE_TYPE = 'application/vnd.openxmlformats-officedocument';
/** 1 January 1980, the earliest date that a zip archive can hold. */
const ZIP_DATE = 33;

export const SHEETS = ['Sheet1', 'Data'];

export function makeWorkbook(rows: (string | number)[][]): Buffer {
  const namespace = `xmlns="${FORMATS}/spreadsheetml/2006/main"`;
  const cells = rows.map((row, index) => `<row r="${index + 1}">${writeCells(row, index + 1)}</row>`).join('');
  const paths = SHEETS.map((_, index) => `worksheets/sheet${index + 1}.xml`);
  const sheets = SHEETS.map((name, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="rId${index + 1}"/>`);
  const sheet = `<worksheet ${namespace}><sheetData>${cells}</sheetData></worksheet>`;
  return zip({
    '[Content_Types].xml': writeTypes([
      ['xl/workbook.xml', 'spreadsheetml.sheet.main'],
      ...paths.map((path) => [`xl/${path}`, 'spreadsheetml.worksheet']),
    ]),
    '_rels/.rels': writeRelations('officeDocument', ['xl/workbook.xml']),
    'xl/workbook.xml': `<workbook ${namespace} xmlns:r="${RELATIONS}"><sheets>${sheets.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': writeRelations('worksheet', paths),
    ...Object.fromEntries(paths.map((path) => [`xl/${path}`, sheet])),
  });
}

export function makeDocument(text: string): Buffer {
  const paragraph = `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`;
  const row = `<w:tr>${`<w:tc>${paragraph}</w:tc>`.repeat(2)}</w:tr>`;
  const table = `<w:tbl><w:tblPr/><w:tblGrid><w:gridCol/><w:gridCol/></w:tblGrid>${row.repeat(2)}</w:tbl>`;
  const body = `<w:body>${paragraph.repeat(2)}${table}<w:sectPr/></w:body>`;
  return zip({
    '[Content_Types].xml': writeTypes([['word/document.xml', 'wordprocessingml.document.main']]),
    '_rels/.rels': writeRelations('officeDocument', ['word/document.xml']),
    'word/document.xml': `<w:document xmlns:w="${FORMATS}/wordprocessingml/2006/main">${body}</w:document>`,
  });
}

function writeCells(values: (string | number)[], row: number): string {
  const cells = values.map((value, column) => {
    const place = `r="${String.fromCharCode(65 + column)}${row}"`;
    if (typeof value === 'number') return `<c ${place}><v>${value}</v></c>`;
    if (value.startsWith('=')) return `<c ${place}><f>${value.slice(1)}</f></c>`;
    return `<c ${place} t="inlineStr"><is><t>${value}</t></is></c>`;
  });
  return cells.join('');
}

/** Each part is its path and its type. */
function writeTypes(parts: string[][]): string {
  const entries = [
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
    '<Default Extension="xml" ContentType="application/xml"/>',
    ...parts.map(([path, type]) => `<Override PartName="/${path}" ContentType="${OFFICE_TYPE}.${type}+xml"/>`),
  ];
  return `<Types xmlns="${FORMATS}/package/2006/content-types">${entries.join('')}</Types>`;
}

function writeRelations(type: string, targets: string[]): string {
  const entries = targets.map(
    (target, index) => `<Relationship Id="rId${index + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${FORMATS}/package/2006/relationships">${entries.join('')}</Relationships>`;
}

/** An archive with no compression, whose bytes are the same in every run. */
export function zip(files: Record<string, string>): Buffer {
  const entries: Buffer[] = [];
  const index: Buffer[] = [];
  for (const [path, text] of Object.entries(files)) {
    const name = Buffer.from(path);
    const data = Buffer.from(text);
    const header = Buffer.concat([
      pack(2, [20, 0, 0, 0, ZIP_DATE]),
      pack(4, [crc32(data), data.length, data.length]),
      pack(2, [name.length, 0]),
    ]);
    const offset = Buffer.concat(entries).length;
    index.push(pack(4, [0x02014b50]), pack(2, [20]), header, pack(2, [0, 0, 0]), pack(4, [0, offset]), name);
    entries.push(pack(4, [0x04034b50]), header, name, data);
  }
  const count = Object.keys(files).length;
  const sizes = [Buffer.concat(index).length, Buffer.concat(entries).length];
  const end = [pack(4, [0x06054b50]), pack(2, [0, 0, count, count]), pack(4, sizes), pack(2, [0])];
  return Buffer.concat([...entries, ...index, ...end]);
}

/** Little-endian numbers of `width` bytes each. */
function pack(width: number, numbers: number[]): Buffer {
  const bytes = Buffer.alloc(width * numbers.length);
  for (const [index, number] of numbers.entries()) bytes.writeUIntLE(number, index * width, width);
  return bytes;
}
