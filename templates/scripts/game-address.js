// @ts-check
// Keeps a reader's own board in the page's address, as #NAME=01/11, with &level=N if it is not under the first level's rules.
/// <reference path="game-board.js" />

var flipAddress = {
  /**
   * @param {string} name
   * @returns { {text: string, index: number} | undefined }
   */
  read(name) {
    const given = new URLSearchParams(location.hash.slice(1));
    const text = given.get(name);
    return text ? { text, index: Number(given.get("level") ?? 1) - 1 } : undefined;
  },

  /**
   * Returns the board, unless the text is not one of this game.
   * @param {string} text
   * @param {Level} level
   */
  board(text, level) {
    const rows = text.split("/");
    const board = Uint8Array.from(level.plan.lights, ({ row, column }) => Number(rows[row - 1]?.[column - 1]));
    return this.text(board, level) === text && board.every((state) => state < level.states) ? board : undefined;
  },

  /**
   * @param {Board} board
   * @param {Level} level
   */
  text(board, { plan, columns }) {
    const rows = Array.from({ length: plan.rows }, () => Array(columns).fill(0));
    plan.lights.forEach(({ row, column }, light) => (rows[row - 1][column - 1] = board[light]));
    return rows.map((row) => row.join("")).join("/");
  },

  /**
   * Returns the address of a board, or with no text that of the page.
   * @param {string} name
   * @param {string} text
   * @param {number} index
   */
  write(name, text, index) {
    const address = new URL(location.href);
    address.hash = text && `${encodeURIComponent(name)}=${text}${index > 0 ? `&level=${index + 1}` : ""}`;
    this.replace(address);
    return address.href;
  },

  /** Says whether this step of the history is new, and not one that Back or a reload has returned to. */
  firstVisit() {
    const first = !history.state?.boardShown;
    this.replace(location.href);
    return first;
  },

  /** @param {URL | string} address */
  replace(address) {
    try {
      history.replaceState({ ...history.state, boardShown: true }, "", address);
    } catch {
      // A sandboxed frame may not change its address, and the link still serves.
    }
  },
};
