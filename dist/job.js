#!/usr/bin/env node
import { job } from './lib/index.js';

await job();
