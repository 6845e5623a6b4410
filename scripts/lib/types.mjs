// Writes the declarations of what the package exports to dist/types/.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import ts from 'typescript';
import { RUNTIME_ENTRIES } from './bundles.mjs';
import { fromRoot, ROOT } from './root.mjs';

const ENTRIES = [...Object.values(RUNTIME_ENTRIES), 'electron/project.ts'].map((path) =>
  fromRoot(path),
);
const OUT = fromRoot('dist/types');

function compilerOptions() {
  const { config } = ts.readConfigFile(fromRoot('tsconfig.json'), ts.sys.readFile);
  return {
    ...ts.parseJsonConfigFileContent(config, ts.sys, ROOT).options,
    types: ['node'],
    noEmit: false,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
  };
}

/** The path from one source to another as Node's resolution wants it: relative, with `.js`. */
function specifierBetween(from, to) {
  const path = relative(dirname(from), to).split(sep).join('/').replace(/\.ts$/, '.js');
  return path.startsWith('.') ? path : `./${path}`;
}

/** One file's declarations, and the sources that they import. */
function declare(program, file) {
  let text = '';
  program.emit(program.getSourceFile(file), (_, emitted) => (text = emitted));
  const sources = [];
  for (const { fileName } of ts.preProcessFile(text).importedFiles) {
    const found = ts.resolveModuleName(fileName, file, program.getCompilerOptions(), ts.sys);
    const target = found.resolvedModule;
    if (!target || target.isExternalLibraryImport) continue;
    sources.push(join(target.resolvedFileName));
    const specifier = `'${specifierBetween(file, target.resolvedFileName)}'`;
    text = text.replaceAll(`'${fileName}'`, specifier).replaceAll(`"${fileName}"`, specifier);
  }
  return { text, sources };
}

export function writeDeclarations() {
  rmSync(OUT, { recursive: true, force: true });
  const reached = new Set(ENTRIES);
  const program = ts.createProgram([...reached], compilerOptions());
  for (const file of reached) {
    const { text, sources } = declare(program, file);
    const output = join(OUT, relative(ROOT, file)).replace(/\.ts$/, '.d.ts');
    mkdirSync(dirname(output), { recursive: true });
    writeFileSync(output, text);
    for (const source of sources) reached.add(source);
  }
}
