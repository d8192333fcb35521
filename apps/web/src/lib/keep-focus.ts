/** An element that had the focus, with what lay around it then. */
interface Place {
  element: HTMLElement;
  /** The element and its ancestors, innermost first. */
  line: HTMLElement[];
  /** For each of those that is an item of a list, the items after and before it. */
  neighbours: Map<Element, (Element | null)[]>;
}

const ITEM = "li, tr, [role=treeitem]";
const PANEL = "section, aside, [role=dialog], [role=menu]";
/** Mark any other element that should catch the focus with `data-focus-area`. */
const AREA = `${ITEM}, ${PANEL}, main, [role=tree], [data-focus-area]`;
const REMEMBERED = 30;

function placeOf(element: HTMLElement): Place {
  const line: HTMLElement[] = [];
  for (let at: HTMLElement | null = element; at && at !== document.body; at = at.parentElement) {
    line.push(at);
  }
  const items = line.filter((each) => each.matches(ITEM));
  const neighbours = new Map<Element, (Element | null)[]>(
    items.map((item) => [item, [item.nextElementSibling, item.previousElementSibling]]),
  );
  return { element, line, neighbours };
}

const isUsable = (element: Element | null): element is HTMLElement =>
  element instanceof HTMLElement &&
  element.getClientRects().length > 0 &&
  !element.matches(":disabled, [inert], [inert] *");

/** A list that draws only what is in view also drops items as it scrolls, and must not be led back. */
function isInView(element: HTMLElement): boolean {
  const { left, top, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(left + 8, top + Math.min(height / 2, 16)));
}

/**
 * Where the focus goes from the last of these places: to what opened a panel that has closed, else
 * to the next item of a list, else to the nearest area around it. It never moves on to another
 * button, which a repeated Enter would press.
 */
function successorOf(trail: readonly Place[]): HTMLElement | undefined {
  const place = trail.at(-1);
  if (!place || isUsable(place.element)) return place?.element;
  const { line, neighbours } = place;
  const gone = line.filter((each) => !each.isConnected);
  const area = line.find((each) => each.matches(AREA) && isUsable(each));
  // A dialog lies outside every area.
  if (!area) return successorOf(trail.filter((earlier) => earlier.line.at(-1) !== line.at(-1)));
  if (gone.some((each) => each.matches(PANEL))) {
    const opener = trail.findLast((earlier) => !earlier.line.some((each) => gone.includes(each)));
    if (opener && isUsable(opener.element) && area.contains(opener.element)) return opener.element;
  }
  const beside = gone.flatMap((each) => neighbours.get(each) ?? []).filter(isUsable);
  return beside.find(isInView) ?? area;
}

/** An area takes the focus only while it stands in, so that it is no target for clicks or Tab. */
function give(target: HTMLElement): void {
  if (target.tabIndex < 0 && !target.hasAttribute("tabindex")) {
    target.tabIndex = -1;
    target.dataset.standIn = "";
    target.addEventListener("blur", function release() {
      // The window as a whole may be what lost the focus.
      if (document.activeElement === target) return;
      target.removeAttribute("tabindex");
      delete target.dataset.standIn;
      target.removeEventListener("blur", release);
    });
  }
  target.focus({ preventScroll: true });
}

const isLost = ({ activeElement, body } = document) =>
  !activeElement || activeElement === body || activeElement.matches(":disabled");

/** Whether the focus is nowhere, or only on an area that stands in for a control that went away. */
export const isFocusAdrift = (): boolean =>
  isLost() || Boolean(document.activeElement?.matches("[data-stand-in]"));

/** Moves the focus on whenever the element that has it is removed, hidden or disabled. */
export function keepFocus(): void {
  let trail: Place[] = [];
  let isHeld = false;
  let frame = 0;

  function recover() {
    frame = 0;
    if (!isHeld || !isLost()) return;
    isHeld = false;
    // If it is still there, the user has clicked away from it.
    if (isUsable(trail.at(-1)?.element ?? null)) return;
    const target = successorOf(trail) ?? document.querySelector("main");
    if (target) give(target);
  }

  /** Two frames on, since a dialog or a menu gives the focus back by itself in the first. */
  function check() {
    if (frame || !isHeld || !isLost()) return;
    frame = requestAnimationFrame(() => requestAnimationFrame(recover));
  }

  addEventListener(
    "focusin",
    ({ target }) => {
      if (!(target instanceof HTMLElement) || target === document.body) return;
      trail = [...trail.slice(1 - REMEMBERED), placeOf(target)];
      isHeld = true;
    },
    true,
  );
  addEventListener("focusout", check, true);
  // Not every browser fires an event when the focused element goes.
  new MutationObserver(check).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled", "hidden"],
  });
}
