import { listArchive, unpackMember } from "@rowsplit/notebook/archives";
import { expose } from "comlink";

const service = { listArchive, unpackMember };
export type ArchiveService = typeof service;

expose(service);
