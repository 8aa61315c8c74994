// Compresses a file: brotli.mjs NODE_MODULES INPUT OUTPUT

import { readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync, constants } from "node:zlib";

const [, input, output] = process.argv.slice(2);
const plain = readFileSync(input);
// The highest quality, 11, takes twice as long and saves 2%, so the largest files do without.
const params = { [constants.BROTLI_PARAM_QUALITY]: plain.length < 4e6 ? 11 : 10 };
writeFileSync(output, brotliCompressSync(plain, { params }));
