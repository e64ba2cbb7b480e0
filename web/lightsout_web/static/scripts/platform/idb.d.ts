// The build puts the npm package here as idb.js.
export * from "idb";
