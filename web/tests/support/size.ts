import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { SITE } from "./set-up.ts";

/** The bytes of every file but Python's, each gzipped. */
export const gzippedSize = () =>
  readdirSync(SITE, { recursive: true, withFileTypes: true })
    .filter((it) => it.isFile() && !it.parentPath.endsWith("python"))
    .map((it) => gzipSync(readFileSync(join(it.parentPath, it.name))).length)
    .reduce((sum, size) => sum + size);
