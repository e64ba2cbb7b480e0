import { parseBoard } from "../../../game/puzzle.js";
import { picture } from "../../board/picture.js";
import { offerToCopy } from "../../dialog.js";
import { find, onActions } from "../../dom.js";
import { toast } from "../../messages.js";
import { linkTo } from "../../share.js";

/** @type {import("../screen.js").Sheet} */
export function connectShare({ app, draft: { setup } }, { root, close }) {
  find(root, ".preview").append(picture(parseBoard(setup.board), "As entered", setup.states));

  /**
   * @param {string} text
   * @param {string} what
   */
  async function copy(text, what) {
    const copied = await app.device.copy(text);
    await close();
    if (copied) toast(`${what} copied`);
    else offerToCopy(text);
  }
  onActions(root, {
    text: () => copy(setup.board.replaceAll("/", "\n"), "Board"),
    link: () => copy(linkTo("solver", setup), "Link"),
  });
}
