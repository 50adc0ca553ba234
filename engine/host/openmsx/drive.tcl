# Plays a replay on the cartridge, and reports what the machine does as a stream of events.
# script.c puts the settings before this text; cartridge.c reads the events. Each event is a letter
# and the emulated time; some are followed by data.

set clock_hz 3579545.0
set line_seconds [expr {228 / $clock_hz}]
set stall_seconds 30

proc emit {letter {data ""}} {
    puts -nonewline $::out [binary format ada* $letter [machine_info time] $data]
}

proc finish {} {
    catch {close $::out}
    set ::out [open /dev/null w]
    exit
}

proc give_up {reason} {
    catch {emit ! [binary format a200 $reason]}
    finish
}

# Left to itself, openMSX prints a callback's error and runs on.
proc guarded {args} {
    if {[catch $args message]} {
        give_up $message
    }
}

# Fetching an opcode sets off a watchpoint too, and unlike a breakpoint leaves the rest of the
# emulation at full speed.
proc probe {place args} {
    lassign $place address bank
    set condition [expr {$bank < 0 ? "" : "\[debug read memory $::code_bank\] == $bank"}]
    debug set_watchpoint read_mem $address $condition [list guarded {*}$args]
}

# ---- Frames ----

# Runs one line after each vertical blank at which the game was not waiting.
proc miss_frame {} {
    if {[is_50hz] && !$::was_slow} {
        # The game has just switched the rate, which makes this frame longer.
        set ::was_slow 1
        set ::overdue [after time [expr {(313 - 262) * $::line_seconds}] {guarded miss_frame}]
        return
    }
    emit [expr {[debug read {VDP regs} 1] & 0x40 ? "D" : "B"}]
    if {[incr ::frames_missed] * $::frame_seconds > $::stall_seconds} {
        give_up "the cartridge has hung"
    }
    set ::overdue [after time $::frame_seconds {guarded miss_frame}]
}

proc is_50hz {} {
    expr {[debug read {VDP regs} 9] >> 1 & 1}
}

# The game may switch the rate, and the chip follows a frame later, so allow for the longer frame.
proc expect_frame {} {
    set slow [is_50hz]
    set ::frame_seconds [expr {($slow || $::was_slow ? 313 : 262) * $::line_seconds}]
    set ::was_slow $slow
    after cancel $::overdue
    set ::frames_missed 0
    set ::overdue [after time [expr {$::frame_seconds + $::line_seconds}] {guarded miss_frame}]
}

proc wait {} {
    if {$::waiting} {
        return
    }
    set return_address [peek16 [reg sp]]
    if {![info exists ::returns($return_address)]} {
        set ::returns($return_address) [probe [list $return_address -1] wake]
    }
    set ::waiting 1
    emit W
}

proc wake {} {
    if {$::waiting} {
        set ::waiting 0
        expect_frame
        emit V
    }
}

proc too_fast {args} {
    guarded emit F
}

# ---- Ticks ----

proc hold {buttons} {
    foreach {button row mask} $::keys {
        if {($buttons ^ $::held) & $button} {
            [expr {$buttons & $button ? "keymatrixdown" : "keymatrixup"}] $row $mask
        }
    }
    set ::held $buttons
    if {$buttons & $::triggers && ![info exists ::trigger_probe]} {
        set ::trigger_probe [probe $::rules_place add_triggers]
    }
}

# A script cannot work openMSX's joysticks, so their buttons go straight into game_tick's argument.
proc add_triggers {} {
    reg hl [expr {[reg hl] | $::held & $::triggers}]
}

proc report_stack {} {
    set size [expr {$::stack_top - $::stack_floor}]
    emit S [binary format ta* $size [debug read_block memory $::stack_floor $size]]
}

# The boot has set the default high scores by the time that it enters the first scene.
proc load_scene {} {
    debug write_block memory $::high_scores_address [binary decode hex $::high_scores]
    set ::high_scores ""
    emit L
}

proc tick {} {
    if {$::ticks_done == 0} {
        set ::throttle $::visible
    }
    emit T
    foreach {device address size} $::blocks {
        puts -nonewline $::out [debug read_block $device $address $size]
    }
    if {$::ticks_done == $::tick_total} {
        report_stack
        return [finish]
    }
    if {$::ticks_done == $::span_end} {
        set ::span_end [lindex $::spans [incr ::span]]
        hold [lindex $::spans [incr ::span]]
    }
    incr ::ticks_done
}

# ---- Start-up ----

proc paint_stack {} {
    set unused [expr {[reg sp] - $::stack_floor}]
    set ::stack_top [expr {[reg sp] + 2}]
    debug write_block memory $::stack_floor [string repeat [binary format c $::stack_paint] $unused]
}

# The cartridge is the last device to be plugged in.
proc mapper_name {} {
    dict get [machine_info device [lindex [machine_info device] end]] mappertype
}

proc boot {} {
    # The BIOS may read or run its own ROM at the same address.
    if {[binary encode hex [debug read_block memory 0x4000 4]] ne $::header} {
        return
    }
    debug remove_watchpoint $::boot_probe
    debug write_block memory $::setup_address [binary decode hex $::setup]
    paint_stack
    set is_msx2 [expr {[debug size {physical VRAM}] > 0x4000}]
    emit H [binary format cca31 [is_50hz] $is_msx2 [mapper_name]]
    expect_frame
    probe $::tick_place tick
    probe $::wait_place wait
    probe $::load_place load_scene
    foreach {place part} $::parts {
        probe $place emit P [binary format c $part]
    }
    set ::VDP.too_fast_vram_access_callback too_fast
}

proc start {} {
    set ::save_settings_on_exit off
    set ::throttle off
    if {!$::visible} {
        set ::renderer none
        set ::sound_driver null
        set ::mute on
        set ::resampler blip
    }
    set ::auto_enable_reverse off
    set ::boot_probe [probe $::boot_place boot]
    set ::overdue [after time $::stall_seconds {give_up "the cartridge did not start"}]
}

lassign {0 0 0 0 0 -1} ticks_done held waiting was_slow span_end span
set out [open /dev/fd/$event_descriptor wb]
chan configure $out -buffersize 65536
guarded start
