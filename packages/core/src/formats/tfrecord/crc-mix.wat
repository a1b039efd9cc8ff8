;; The inner loop of crc.ts. After an edit, `npx vitest run crc.test -u` assembles it into crc-mix.ts.
(module
  (memory (export "memory") 1)

  ;; XORs into each of `size` bytes at `target` those that lie five distances before its twin at `behind + REACH`.
  ;; `size` is a positive multiple of 16. Each offset is REACH - (LONGEST - power * STRETCH), or 30 + 2 * power.
  (func (export "mix") (param $target i32) (param $behind i32) (param $size i32)
    (loop $vectors
      (local.get $target)
      (v128.load (local.get $target))
      (v128.xor (v128.load offset=318 (local.get $behind))) ;; z^144
      (v128.xor (v128.load offset=138 (local.get $behind))) ;; z^54
      (v128.xor (v128.load offset=108 (local.get $behind))) ;; z^39
      (v128.xor (v128.load offset=58 (local.get $behind))) ;; z^14
      (v128.xor (v128.load offset=30 (local.get $behind))) ;; 1
      (v128.store)

      (local.set $target (i32.add (local.get $target) (i32.const 16)))
      (local.set $behind (i32.add (local.get $behind) (i32.const 16)))
      (br_if $vectors (local.tee $size (i32.sub (local.get $size) (i32.const 16)))))))
