// @ts-check
// What every widget shares: starting it, its words, and keeping its place.
//
// A script's reference lines name the scripts that are loaded before it. Its calls of
// "say" name the messages that come with it, in the page's language.
/// <reference path="widget-taps.js" />

/**
 * A stretch of a message, as the Go package "message" parses it.
 * @typedef { {text?: string, name?: string, plural?: boolean, cases?: Record<string, MessagePart[] | null>} } MessagePart
 */

/**
 * @typedef {object} Widget
 * @property {HTMLElement} root
 * @property {string} name tells it from the page's other widgets
 * @property {(selector: string) => HTMLElement} part
 * @property {(selector: string) => HTMLElement[]} parts
 * @property {(selector: string, act: (event: MouseEvent) => void) => void} on acts on a click, unless the button is marked as disabled
 * @property {(id: string, values?: Record<string, string | number | boolean>) => string} say
 * @property {(items: number[]) => string} list
 * @property {(message: string, refused?: boolean) => void} tell
 */

/**
 * What a widget keeps for as long as the tab lasts, so that a reload or Back loses nothing.
 * @template State
 * @typedef {object} Memory
 * @property {() => State | undefined} read
 * @property {(state: State) => void} write
 */

var puzzlepress = (() => {
  /**
   * @param {MessagePart[]} parts
   * @param {Record<string, string | number | boolean>} values
   * @param {string} tag
   * @returns {string}
   */
  function fill(parts, values, tag) {
    return parts.map(({ text, name, plural, cases }) => {
      if (!name) {
        return text;
      }
      const value = values[name];
      const word = typeof value === "boolean" ? (value ? "yes" : "no") : String(value);
      if (!cases) {
        return typeof value === "number" ? value.toLocaleString(tag) : word;
      }
      const keys = plural ? [`=${word}`, new Intl.PluralRules(tag).select(Number(value))] : [word];
      return fill(cases[keys.find((key) => key in cases) ?? "other"] ?? [], values, tag);
    }).join("");
  }

  /**
   * @param {HTMLElement} root
   * @returns {Widget}
   */
  function newWidget(root) {
    const books = /** @type {Window & {puzzlepressWords?: Record<string, Record<string, MessagePart[] | null>>}} */ (window).puzzlepressWords ?? {};
    const tag = root.lang in books ? root.lang : Object.keys(books)[0];
    /** @type {Widget["parts"]} */
    const parts = (selector) => [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(selector))];
    /** @type {Widget["part"]} */
    const part = (selector) => /** @type {HTMLElement} */ (root.querySelector(selector));
    return {
      root, part, parts,
      name: root.closest("[id]")?.id ?? "board",
      on: (selector, act) => part(selector).addEventListener("click", (event) => part(selector).ariaDisabled === "true" || act(event)),
      say: (id, values = {}) => fill(books[tag][id] ?? [], values, tag),
      list: (items) => new Intl.ListFormat(tag === "en" ? "en-GB" : tag).format(items.map(String)),
      tell(message, refused = false) {
        part(".message").textContent = message;
        part(".message").classList.toggle("refused", refused);
      },
    };
  }

  /**
   * Waits for the whole document, since words and tables may come after a script when several pages share one.
   * @param {string} selector
   * @param {(widget: Widget) => void} start
   */
  function startEach(selector, start) {
    for (const root of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector))) {
      addEventListener("DOMContentLoaded", () => start(newWidget(root)));
    }
  }

  /**
   * @template State
   * @param {HTMLElement} root
   * @param {string} subject what the widget was given; if the author changes that, it starts afresh
   * @returns {Memory<State>}
   */
  function memory(root, subject) {
    const version = 2;
    const key = ["puzzlepress", location.pathname, [...document.querySelectorAll(".live")].indexOf(root)].join(" ");
    return {
      read() {
        try {
          const kept = JSON.parse(sessionStorage.getItem(key) ?? "null");
          return kept?.version === version && kept.subject === subject ? kept.state : undefined;
        } catch {
          return undefined;
        }
      },
      write(state) {
        try {
          sessionStorage.setItem(key, JSON.stringify({ version, subject, state }));
        } catch {
          // The reader, or a sandboxed frame, forbids storage.
        }
      },
    };
  }

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {string} className
   */
  function element(tag, className, text = "") {
    const made = document.createElement(tag);
    made.className = className;
    made.textContent = text;
    if (made instanceof HTMLButtonElement) {
      made.type = "button";
    }
    return made;
  }

  /**
   * Makes some buttons one stop for the Tab key, with the arrow keys to move among them.
   * @param {HTMLElement[]} buttons
   */
  function steerByArrows(buttons) {
    /** @param {HTMLElement} button */
    const middle = (button) => [button.offsetLeft + button.offsetWidth / 2, button.offsetTop + button.offsetHeight / 2];
    buttons.forEach((button, i) => {
      button.tabIndex = i === 0 ? 0 : -1;
      button.onfocus = () => buttons.forEach((other) => (other.tabIndex = other === button ? 0 : -1));
      button.onkeydown = (event) => {
        const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
        if (!way || event.altKey || event.metaKey) {
          return;
        }
        event.preventDefault();
        const [fromX, fromY] = middle(button);
        const ahead = buttons.flatMap((other) => {
          const [x, y] = middle(other);
          const along = (x - fromX) * way[0] + (y - fromY) * way[1];
          const aside = Math.abs((x - fromX) * way[1] + (y - fromY) * way[0]);
          return along > 2 ? [{ other, distance: along + 2 * aside }] : [];
        });
        ahead.sort((a, b) => a.distance - b.distance)[0]?.other.focus();
      };
    });
  }

  return { startEach, memory, element, steerByArrows };
})();
