// gaitpad.js: the two elements. Each starts the WebAssembly module when it first needs it.
import { GaitPad } from "./figure/element";
import { Sandbox } from "./sandbox/element";

customElements.define("gait-pad", GaitPad);
customElements.define("gait-sandbox", Sandbox);
