// @ts-check
// The one rule for a double tap, in every widget: its second half counts only on a control that
// was already under the finger, and on the same control only where the markup says data-repeats.
// So a widget may scroll, or swap its buttons, and no tap lands on what it moved.
(() => {
  /** No one reads what a tap did, and answers it, this fast. */
  const milliseconds = 600;
  /** How far a finger strays between two taps. */
  const pixels = 32;
  const controls = "button, a, select, input";

  /**
   * @typedef {object} Tap
   * @property {MouseEvent} event
   * @property {Element | null} control
   * @property {Map<Element | null, DOMRect>} boxes where the widget's controls lay before it
   */

  /** @type {Tap | undefined} */
  let first;

  /** @param {Event} event */
  const controlOf = ({ target }) => (target instanceof Element ? target.closest(controls) : null);

  /** @param {MouseEvent} event */
  function isStray(event) {
    if (!first || event.timeStamp - first.event.timeStamp > milliseconds) {
      return false;
    }
    const control = controlOf(event);
    if (control === first.control) {
      return !control?.closest("[data-repeats]");
    }
    if (event.detail === 0) {
      // A key lands where the focus is, and the first one moved that.
      return event.isTrusted && control === document.activeElement;
    }
    // The screen's coordinates hold still when the page round a frame scrolls.
    const across = event.screenX - first.event.screenX;
    const down = event.screenY - first.event.screenY;
    const [x, y] = [first.event.clientX + across, first.event.clientY + down];
    const box = first.boxes.get(control);
    const wasThere = box !== undefined && box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
    return Math.hypot(across, down) < pixels && !wasThere;
  }

  /** @param {MouseEvent} event */
  function remember(event) {
    const control = controlOf(event);
    const widget = control?.closest(".live");
    if (!widget) {
      first = undefined;
      return;
    }
    const shown = [...widget.querySelectorAll(controls)].filter((other) => getComputedStyle(other).visibility === "visible");
    first = { event, control, boxes: new Map(shown.map((other) => [other, other.getBoundingClientRect()])) };
  }

  addEventListener("click", (event) => {
    if (isStray(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      remember(event);
    }
  }, { capture: true });

  // A menu opens, a scrubber jumps and text is selected before any click.
  addEventListener("mousedown", (event) => isStray(event) && event.preventDefault(), { capture: true });

  addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") {
      first = undefined;
    } else if (event.repeat && controlOf(event)?.matches(".live :not([data-repeats], [data-repeats] *)")) {
      event.preventDefault();
    }
  }, { capture: true });
})();
