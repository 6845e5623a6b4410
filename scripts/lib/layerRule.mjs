// An ESLint rule: a folder imports only from the layers under its own. The table is in layers.js.
import { statSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { ROOT } from './root.mjs';

/** Splits an absolute folder into its tree and its name there. */
function placeOf(folder) {
  const [tree, ...names] = relative(ROOT, folder).split(sep);
  return { tree, name: names.join('/') || '.' };
}

function folderOf(specifier, importer) {
  const path = specifier.startsWith('.')
    ? join(dirname(importer), specifier)
    : join(ROOT, specifier.replace(/^@/, ''));
  const isModule = ['.ts', '.tsx'].some((end) => statSync(path + end, { throwIfNoEntry: false }));
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  return isFolder && !isModule ? path : dirname(path);
}

export const layerRule = (layers, only) => ({
  create(context) {
    const { tree, name } = placeOf(dirname(context.filename));
    if (!layers[tree]) return {};
    const levelOf = (folder) => layers[tree].findIndex((row) => row.split(' ').includes(folder));
    if (levelOf(name) < 0) {
      const message = `Add ${tree}/${name} to the table in layers.js.`;
      return { Program: (node) => context.report({ node, message }) };
    }

    function check({ source }) {
      const specifier = source?.value;
      if (typeof specifier !== 'string' || !/^(\.|@shared\/)/.test(specifier)) return;
      const target = placeOf(folderOf(specifier, context.filename));
      if (target.tree !== tree || target.name === name) return;
      const isUnder = levelOf(target.name) >= 0 && levelOf(target.name) < levelOf(name);
      if (isUnder && (only[`${tree}/${name}`]?.includes(target.name) ?? true)) return;
      const message = `${tree}/${name} may not import ${tree}/${target.name}: see layers.js.`;
      context.report({ node: source, message });
    }

    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
      TSImportType: check,
    };
  },
});
