import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { builtinModules } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const pythonFiles = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
].map((name) => ({ name, source: readFileSync(here(`node_modules/pyodide/${name}`)) }));

/** Serves Python with the page. Not every host knows that `.mjs` is a script, so those become `.js`. */
const python: Plugin = {
  name: "python",
  generateBundle(): void {
    for (const { name, source } of pythonFiles) {
      this.emitFile({ type: "asset", fileName: `python/${name.replace(".mjs", ".js")}`, source });
    }
  },
};

/** Tells the page where the `ddart` command can be downloaded, if that is known. */
const downloads: Plugin = {
  name: "downloads",
  transformIndexHtml() {
    const content = process.env.DDART_DOWNLOADS_URL;
    return content ? [{ tag: "meta", attrs: { name: "ddart-downloads", content }, injectTo: "head" }] : [];
  },
};

interface Package {
  name: string;
  version: string;
  license: string;
  directory: string;
}

function npmPackages(): Package[] {
  const lock = JSON.parse(readFileSync(here("package-lock.json"), "utf8"));
  return Object.entries<Package & { dev?: true }>(lock.packages)
    .filter(([directory, it]) => directory && !it.dev && !/@types|typescript/.test(directory))
    .map(([directory, it]) => ({
      ...it,
      name: directory.replace("node_modules/", ""),
      directory: here(directory),
    }));
}

function crates(): Package[] {
  const words = "metadata --locked --format-version 1 --filter-platform wasm32-unknown-unknown".split(" ");
  const { packages } = JSON.parse(execFileSync("cargo", words, { cwd: here("wasm"), encoding: "utf8" }));
  return packages.map((it: Package & { manifest_path: string }) => ({
    ...it,
    directory: dirname(it.manifest_path),
  }));
}

/** Lists the packages that the page, its workers and Python are made of. */
const licences: Plugin = {
  name: "licences",
  generateBundle(): void {
    const notices = [...crates(), ...npmPackages()].map(({ name, version, license, directory }) => {
      const files = readdirSync(directory).filter((file) => /^(licen[cs]e|copying)/i.test(file));
      const texts = files.map((file) => readFileSync(join(directory, file), "utf8"));
      return [`===== ${name} ${version} (${license}) =====`, ...texts].join("\n\n");
    });
    this.emitFile({ type: "asset", fileName: "licences.txt", source: notices.join("\n\n") });
  },
};

export default defineConfig({
  base: "./",
  plugins: [python, licences, downloads],
  resolve: { alias: { ddart: here("wasm/pkg/ddart.js") } },
  define: {
    NODE_MODULES: JSON.stringify(builtinModules),
    PYTHON_FILE_SIZES: Object.fromEntries(pythonFiles.map(({ name, source }) => [name, source.length])),
  },
  worker: { format: "es" },
  build: { chunkSizeWarningLimit: 700 },
});
