// All that we use of Babel. The build bundles this file, so that Babel is not a dependency.
import babelTraverse from '@babel/traverse';

export { parse } from '@babel/parser';

/** It is CommonJS, with its function as `default`. */
export const traverse = (babelTraverse as { default?: typeof babelTraverse }).default ?? babelTraverse;
