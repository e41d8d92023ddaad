// A life takes a minute at speed 1, and the timeline is laid out by this playing time.

/** @typedef {{novaMoment: number, lastMoment: number}} Span */

const seconds = { dataAge: 10, matterAge: 50 };
const dataShare = seconds.dataAge / (seconds.dataAge + seconds.matterAge);

export const speedLimits = /** @type {const} */ ([1 / 16, 64]);

/** @param {number} moment @param {Span} span */
export const momentsPerSecond = (moment, { novaMoment, lastMoment }) =>
  moment < novaMoment ? novaMoment / seconds.dataAge : (lastMoment - novaMoment) / seconds.matterAge;

/** How much of the playing time lies before a moment. @param {number} moment @param {Span} span */
export const shareAt = (moment, { novaMoment, lastMoment }) =>
  moment < novaMoment
    ? (dataShare * moment) / novaMoment
    : dataShare + ((1 - dataShare) * (moment - novaMoment)) / (lastMoment - novaMoment);

/** @param {number} share @param {Span} span */
export const momentAt = (share, { novaMoment, lastMoment }) =>
  Math.round(
    share < dataShare
      ? (novaMoment * share) / dataShare
      : novaMoment + ((lastMoment - novaMoment) * (share - dataShare)) / (1 - dataShare),
  );
