; For the kernels that walk through the actors, which start on a page of RAM.

; A = slot, L = count.  Gives HL = its flags, B = count, DE = one actor.
.macro point_at_flags
        ld      b, l
        add     a, a
        add     a, a
        add     a, a
        ld      l, a
        ld      h, #0
        add     hl, hl
        ld      de, #_actors + FLAGS
        add     hl, de
        ld      de, #ACTOR_BYTES
.endm
