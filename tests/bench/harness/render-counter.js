// Runs in the page before the app. React reports each commit to this hook, in a production build too.
const COMPONENT_TAGS = new Set([0, 1, 11, 15]); // Function, class, forwardRef and memo components.
const PERFORMED_WORK = 1;

function countRenders(fiber) {
  let total = COMPONENT_TAGS.has(fiber.tag) && fiber.flags & PERFORMED_WORK ? 1 : 0;
  // A subtree that React skipped is the very same one as before, with the flags of its last render.
  if (fiber.child === fiber.alternate?.child) return total;
  for (let child = fiber.child; child; child = child.sibling) total += countRenders(child);
  return total;
}

globalThis.rendered = 0;
globalThis.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
  supportsFiber: true,
  inject: () => 1,
  onCommitFiberRoot: (_renderer, root) => (globalThis.rendered += countRenders(root.current)),
};
