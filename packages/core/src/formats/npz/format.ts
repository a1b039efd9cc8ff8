import CRC32 from "crc-32";
import { NotImplementedError } from "../../errors/errors.ts";
import { checkSize } from "../../errors/limits.ts";
import { count, quote } from "../../errors/words.ts";
import type { Tensor } from "../../values/tensor.ts";
import { startsWith } from "../bytes.ts";
import { withReadTensors } from "../cell.ts";
import type { FileFormat } from "../format.ts";
import { ARRAY_SAMPLE_BYTES, MAX_ARRAY_BYTES, MAX_KEYS } from "../limits.ts";
import { type ArrayHeader, readHeader, readValues } from "../npy/array.ts";
import { constantSource, NUMPY, sampleNotes } from "../npy/format.ts";
import { SYNTAX } from "../syntax.ts";
import { refuseCompressed } from "../whole-file.ts";
import { membersOf, ZIP_START, type ZipMember, zipDamage } from "./zip.ts";

/** A zip under another name is numpy's if its first member is an array, unless it calls itself an archive. */
const FIRST_NAME = /^.{30}[^/\0]+\.npy/s;

function readMember(member: ZipMember, label: string, mostBytes: number): [Tensor, ArrayHeader] {
  const reader = member.open();
  if (member.size <= mostBytes) {
    reader.has(checkSize(member.size, "bytes", MAX_ARRAY_BYTES));
    if (CRC32.buf(reader.bytes.subarray(0, member.size)) !== member.checksum)
      throw zipDamage(label, "it does not match its checksum");
  }
  const header = readHeader(reader, label);
  return [readValues(reader, header, label, mostBytes), header];
}

export const npzFormat: FileFormat = {
  recognises: ({ head, extension }) =>
    startsWith(head, ZIP_START) &&
    (extension === "npz" || (extension !== "zip" && FIRST_NAME.test(String.fromCharCode(...head)))),
  read(file, extent) {
    refuseCompressed(file);
    const { python } = SYNTAX;
    const members = membersOf(file.source, file.label);
    checkSize(members.length, "arrays", MAX_KEYS);
    const total = members.reduce((sum, { size }) => sum + size, 0);
    if (extent === "whole") checkSize(total, "bytes", MAX_ARRAY_BYTES);
    const mostBytes =
      extent === "whole" || total <= ARRAY_SAMPLE_BYTES ? Infinity : ARRAY_SAMPLE_BYTES / members.length;
    const [arrays, lines, notes] = [new Map<string, Tensor>(), [] as string[], [] as string[]];
    for (const member of members) {
      const key = member.name.replace(/\.npy$/, "");
      if (key === member.name) {
        notes.push(`${quote(key)} is no array, and is left out.`);
        continue;
      }
      try {
        const [tensor, header] = readMember(member, `${quote(key)} in ${file.label}`, mostBytes);
        arrays.set(key, tensor);
        lines.push(`${python.key(key)}: ${constantSource(`arrays[${python.string(key)}]`, header)},`);
        notes.push(...sampleNotes(tensor, header, quote(key)));
      } catch (error) {
        // One array of objects, such as a dict of settings, should not hide the others.
        if (!(error instanceof NotImplementedError) || members.length === 1) throw error;
        notes.push(`${error.problem} It is left out.`);
      }
    }
    const before = [`arrays = np.load(${python.string(file.path)})`];
    return {
      facts: ["NumPy archive", count(arrays.size, "array")],
      notes,
      value: arrays,
      code: withReadTensors(file, { imports: NUMPY, before, value: python.block("{", lines, "}") }),
    };
  },
};
