// The shapes that the engine takes and gives. Places are [row, col], in cells; masses are in cells
// unless they say Suns; times are in flips. A moment counts steps from the start of a universe.

/** @typedef {"data" | "matter" | "ended"} Phase */
/** @typedef {[row: number, col: number]} Place */

/**
 * @typedef {object} UniverseOptions Numbers may be given as text.
 * @property {string | number | null} [seed]
 * @property {number | string | null} [level]
 * @property {number | string | null} [side]
 * @property {number | string | null} [spin]
 * @property {string | null} [rule] B/S notation, or a name from the rule table
 * @property {string | null} [pattern] the text of an RLE or plaintext file
 * @property {number | string | null} [threads]
 * @property {number} [defaultSide] the side where none is given, if the level allows it: 256
 */

/**
 * @typedef {object} Address All that decides a history. It can be passed back as options.
 * @property {string} seed
 * @property {number} level
 * @property {number} side
 * @property {number} spin
 * @property {string} rule
 * @property {string | null} pattern canonical RLE
 */

/**
 * @typedef {object} Status
 * @property {Phase} phase
 * @property {number} moment
 * @property {number} novaMoment
 * @property {number} lastMoment
 * @property {number} flip
 * @property {number} time since the Nova
 * @property {number} life from the Nova to the Rupture
 * @property {number} gigayears what `time` stands for
 * @property {string | null} ruleName from the rule table
 * @property {number} cells non-null cells of the field
 * @property {{friedmann: number, rupture: number | null, here: number}} gravity G_R is null before the Nova
 * @property {{total: number, inBodies: number, inWells: number, bodies: number, mergers: number, falls: number}} matter
 * @property {{count: number, direct: number, stellar: number}} wells those alive, and births of each kind
 * @property {number} planets
 * @property {number} systems
 * @property {{mass: number, metals: number, metalsMade: number, metalsOfSun: number, supernovae: number}} stars
 */

/**
 * @typedef {object} Find The properties down to `velocity` are those of the run record.
 * @property {string} family a family of states, or "planet", "system" or "well"
 * @property {number} tier 1 (Common) to 5 (Legendary)
 * @property {string} signature the species, as 16 hex digits
 * @property {number} flip
 * @property {number} step matter steps taken
 * @property {Place} at
 * @property {number} cells how many a state has, or the mass of a find of matter
 * @property {number} period
 * @property {[rows: number, cols: number]} velocity cells a flip
 * @property {number} index its place among the universe's finds
 * @property {number} moment
 * @property {number} physics
 * @property {boolean} announced false for the planets and systems that are collected quietly
 * @property {{top: number, left: number, rows: number, cols: number}} [box] round a state; it may wrap
 * @property {string[]} [frames] a state's last 8 frames: rows split by "/", of "." null, "o" lit, "x" dark
 * @property {{id: number, well: number, orbit: number, mass: number, spin: number, hillRadius: number, speed: number}} [planet]
 * @property {{well: number, planets: number}} [system]
 * @property {{id: number, cause: "direct" | "stellar" | "hoop", mass: number, spin: number}} [well]
 */

/**
 * @typedef {{type: "find", moment: number, find: Find}
 *   | {type: "great-system", moment: number, at: Place, well: number, planets: number}
 *   | {type: "first-star" | "first-supernova", moment: number, at: Place, suns: number}
 *   | {type: "nova" | "rupture", moment: number}} UniverseEvent
 */

/**
 * @typedef {object} Well
 * @property {number} id
 * @property {Place} at
 * @property {[rows: number, cols: number]} velocity
 * @property {number} mass
 * @property {number} suns
 * @property {number} spin
 * @property {"direct" | "stellar" | "hoop"} cause
 * @property {number} born flips after the Nova
 * @property {number} shine mass swallowed lately
 * @property {number} horizon by G_R, as drawn
 * @property {number} captureRadius by G_F, which matter obeys
 * @property {number} planets those that it holds now
 * @property {number} returnedData field cells that it has drained
 */

/**
 * @typedef {object} Body
 * @property {number} id
 * @property {Place} at
 * @property {[rows: number, cols: number]} velocity
 * @property {number} mass
 * @property {number} gas
 * @property {number} stars
 * @property {number} spin angular momentum, from its mergers
 * @property {{well: number | null, orbit: number | null, hillRadius: number | null, trail: Place[]} | null} planet
 *   Nulls while no well binds it. The trail is its real path, oldest first.
 */

/**
 * @typedef {object} Galaxy
 * @property {Place} at its centre of mass
 * @property {number} radius
 * @property {number} body the id of its heaviest body, by which to follow it
 * @property {number} mass of its bodies
 * @property {number} suns
 * @property {number} gas
 * @property {number} stars
 * @property {number} spin angular momentum about its centre
 * @property {number | null} metals of its gas, against the Sun's; null below a hundredth
 * @property {"cold" | "H₂" | "too warm to cool"} heat
 * @property {number[]} wells their ids
 */

/** @typedef {{kind: "well", well: Well} | {kind: "planet", body: Body} | {kind: "galaxy", galaxy: Galaxy}} Picked */

/** @typedef {{well: number | null, mass: number, address: Pick<Address, "seed" | "level" | "side" | "spin">}} Child */

/**
 * @typedef {Address & Pick<Status, "phase" | "moment" | "matter" | "wells" | "planets" | "systems"> & {
 *   format: number, physics: number, steps: number, hash: string,
 *   gravity: {friedmann: number, rupture: number | null},
 *   stars: {mass: number, metals: number, metalsMade: number},
 *   finds: Pick<Find, "family" | "tier" | "signature" | "flip" | "step" | "at" | "cells" | "period" | "velocity">[],
 * }} RunRecord
 */

export {};
