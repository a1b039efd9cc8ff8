import "./cache.ts";
