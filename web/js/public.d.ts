// What the npm package declares beside the types that come from the JSDoc.

import type { NullWellElement } from "./element/null-well.js";
import type { Address, Child, Find, Status } from "./engine-types.js";

export { NullWellElement } from "./element/null-well.js";
export type * from "./engine-types.js";

export interface NullWellEvents {
  ready: CustomEvent<{
    address: Address;
    physics: number;
    build: "threaded" | "threadless";
    threads: number;
  }>;
  find: CustomEvent<Find>;
  rupture: CustomEvent<{ address: Address; status: Status; children: Child[] }>;
  error: CustomEvent<{ name: string; message: string; cause: string }>;
}

interface TypedEvents {
  addEventListener<Type extends keyof NullWellEvents>(
    type: Type,
    listener: (event: NullWellEvents[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "null-well": TypedEvents & NullWellElement;
  }
}
