# Watches the example's bullet, before and after the Left key has moved the ship. Each line of the
# result is the target's dx and dy, and how far the bullet flew in FRAMES frames.
set FRAMES 16
set FRAME [expr {59736 / 3579545.0}]
set SPRITE_TABLE 0x1B00
set result [open result w]

proc place {sprite} {
    list [vpeek [expr {$::SPRITE_TABLE + 4 * $sprite + 1}]] [vpeek [expr {$::SPRITE_TABLE + 4 * $sprite}]]
}

proc difference {to from} {
    lmap a $to b $from {expr {$a - $b}}
}

proc follow {frames start then} {
    if {$frames > 0} {
        after time $::FRAME [list follow [expr {$frames - 1}] $start $then]
        return
    }
    puts $::result "[difference [place 1] [place 2]] [difference [place 0] $start]"
    uplevel #0 $then
}

proc await_shot {then} {
    lassign [difference [place 0] [place 2]] x y
    if {abs($x) + abs($y) <= 6} {
        follow $::FRAMES [place 0] $then
    } else {
        after time $::FRAME [list await_shot $then]
    }
}

proc move_ship {} {
    keymatrixdown 8 0x10
    after time 2.5 {keymatrixup 8 0x10}
    after time 3 {await_shot {close $result; exit}}
}

set renderer none
set throttle off
after time 8 {await_shot move_ship}
