// The script that a host loads: it defines <null-well>.

import { defineElement } from "./element/null-well.js";

export { NullWellElement } from "./element/null-well.js";

defineElement();
