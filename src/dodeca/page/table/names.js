/** The name to draw for a seat, which for one called You depends on who looks. @param {string} name @param {Update} update */
export const labelOf = (name, { seats }) => seats.find((seat) => seat.name === name)?.label ?? name;

/** Keeps a right-to-left name from turning its sentence round. @param {string} name */
export const fenced = (name) => `\u2068${name}\u2069`;
