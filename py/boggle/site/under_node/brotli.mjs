// Compresses a file: brotli.mjs NODE_MODULES INPUT OUTPUT

import { readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync, constants } from "node:zlib";

const [, input, output] = process.argv.slice(2);
// The highest quality, 11, takes twice as long and saves 2%.
const params = { [constants.BROTLI_PARAM_QUALITY]: 10 };
writeFileSync(output, brotliCompressSync(readFileSync(input), { params }));
