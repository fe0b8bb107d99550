#!/usr/bin/env node
import { post } from './lib/index.js';

await post();
