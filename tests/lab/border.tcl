# For test_lab_cartridge.c: enters the lab by the keyboard and reports each change of the border's colour
# over a few frames, as three 32-bit numbers: the colour, the picture's line and the Z80's cycle.

set out [open /dev/fd/$event_descriptor wb]
set save_settings_on_exit off
set renderer none
set throttle off

set keys [dict create l {4 0x02} m {4 0x04} left {8 0x10}]
set set_backdrop 0x87
set last_byte 0

proc control_written {} {
    if {$::wp_last_value == $::set_backdrop} {
        set cycle [expr {round([machine_info time] * 3579545)}]
        puts -nonewline $::out \
            [binary format nnn $::last_byte [machine_info VDP_msx_y_pos] $cycle]
    }
    set ::last_byte $::wp_last_value
}

set now 6
foreach key $presses {
    after time $now [list keymatrixdown {*}[dict get $keys $key]]
    after time [expr {$now + 0.2}] [list keymatrixup {*}[dict get $keys $key]]
    incr now
}
after time $now {debug set_watchpoint write_io 0x99 {} control_written}
after time [expr {$now + 3}] {
    close $::out
    exit
}
