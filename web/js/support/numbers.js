/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** Onto the torus: from 0 up to `side`. @param {number} value @param {number} side */
export const wrap = (value, side) => ((value % side) + side) % side;
