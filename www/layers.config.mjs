// The page's layers, for dependency-cruiser. Imports of types count like any other.

/** A folder imports only from the columns before its own. */
const COLUMNS = [
  ['engine', 'i18n'],
  ['catalog', 'ui'],
  ['model'],
  ['render', 'panels', 'persistence'],
  ['quiz'],
  ['features'],
  ['app'],
];

/** @param {string[]} folders */
const within = (folders) => `^src/(${folders.join('|')})/`;

/** @type {import('dependency-cruiser').IForbiddenRuleType[]} */
const rules = [
  ...COLUMNS.flatMap((column, nth) =>
    column.map((folder) => ({
      name: `${folder}-imports-only-earlier-layers`,
      from: { path: within([folder]) },
      to: { path: '^src/', pathNot: within([folder, ...COLUMNS.slice(0, nth).flat()]) },
    })),
  ),
  { name: 'no-cycles', from: {}, to: { circular: true } },
  { name: 'every-file-has-a-layer', from: { path: '^src/', pathNot: within(COLUMNS.flat()) }, to: {} },
  {
    name: 'features-do-not-import-each-other',
    from: { path: '^src/features/([^/]+)' },
    to: { path: '^src/features/[^/]+/', pathNot: '^src/features/$1/' },
  },
  {
    name: 'app-knows-a-feature-by-its-index',
    from: { path: within(['app']) },
    to: { path: '^src/features/[^/]+/(?!index\\.ts$)' },
  },
  { name: 'only-engine-imports-wasm', from: { pathNot: within(['engine']) }, to: { path: '^(pkg|lib)/' } },
  {
    name: 'model-has-no-dom',
    from: { path: within(['model']) },
    to: { path: ['lit-html', '^src/ui/(?!(notice|theme)\\.ts$)'] },
  },
  // An import that is not followed would escape every other rule.
  // A package's file that is imported for its address is no module of ours.
  { name: 'imports-resolve', from: {}, to: { couldNotResolve: true, pathNot: '^[^.].*\\?url$' } },
];

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    // Its default parser needs TypeScript's JavaScript API, which TypeScript 7 does not have.
    parser: 'swc',
    doNotFollow: { path: ['node_modules', '^(pkg|lib)/'] },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
