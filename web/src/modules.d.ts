/** A feature's messages in every language: see tools/wording.js. */
declare module "wording:*";
