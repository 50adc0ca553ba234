# For test_vdp_in_openmsx.c, which sets `cases` or `program` and then calls one of the last two
# procedures. The Z80 is parked in a loop with interrupts off, so that the BIOS leaves the VDP alone.

set out [open /dev/fd/$event_descriptor wb]
set frame [expr {59736 / 3579545.0}]
set save_settings_on_exit off
set sound_driver null

proc guarded {args} {
    if {[catch $args message]} {
        puts stderr $message
        exit
    }
}

proc finish {} {
    close $::out
    exit
}

# Runs code between `di` and `jr $`.
proc run_z80 {code} {
    debug write_block memory 0xC000 [binary decode hex F3${code}18FE]
    reg pc 0xC000
}

proc show_case {number} {
    if {$number == [llength $::cases]} {
        return [finish]
    }
    lassign [lindex $::cases $number] registers vram
    set reg -1
    foreach value $registers {
        debug write {VDP regs} [incr reg] $value
    }
    debug write_block VRAM 0 [binary decode base64 $vram]
    # Once the case has settled, `in a,(0x99)` clears the status for one whole frame.
    after time $::frame {guarded run_z80 DB99}
    after time [expr {2 * $::frame}] [list guarded report_case $number]
}

proc report_case {number} {
    screenshot -raw ./case.png
    set file [open case.png rb]
    set png [read $file]
    close $file
    puts -nonewline $::out \
        [binary format cna* [debug read {VDP status regs} 0] [string length $png] $png]
    show_case [incr number]
}

# Each case begins just after a picture has been finished, in the top border. The first waits a
# frame longer, for the interrupt that ends the BIOS's `halt`.
proc begin_in_border {} {
    run_z80 ""
    set lines_left [expr {2 * 262 - [machine_info VDP_line_in_frame] + 5}]
    after time [expr {$lines_left * $::frame / 262}] {guarded show_case 0}
}

proc show_cases {} {
    regexp {\d+} [openmsx_info version] version
    puts -nonewline $::out [binary format c $version]
    # This runs in real time: any faster, and openMSX skips frames whatever maxframeskip says.
    # From version 20 it draws only through OpenGL, which needs an X display.
    set renderers [lindex [openmsx_info setting renderer] 2]
    set ::renderer [expr {"SDL" in $renderers ? "SDL" : "SDLGL-PP"}]
    set ::maxframeskip 0
    after time 0.5 {guarded begin_in_border}
}

proc report_program {} {
    puts -nonewline $::out [debug read_block memory $::results $::result_count]
    puts -nonewline $::out [debug read_block VRAM 0 16384][debug read_block {VDP regs} 0 8]
    finish
}

proc begin_program {} {
    debug write_block VRAM 0 [binary decode base64 $::vram]
    run_z80 $::program
    after time 1 {guarded report_program}
}

proc run_program {} {
    set ::renderer none
    set ::throttle off
    after time 0.5 {guarded begin_program}
}
