/** A DOM without `CSS`, such as jsdom, is taken at the user's word. */
export function supports(name: string, value: string): boolean {
  return globalThis.CSS?.supports?.(name, value) ?? true;
}
