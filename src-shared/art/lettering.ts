/**
 * Young Serif is heavy, so a script that it lacks must fall back to a bold face, as it does above 500.
 * From 600, a browser would thicken Young Serif too.
 */
export const TITLE_WEIGHT = 599;
