# Where the engine's code goes, unless the game's own banks.cmake says otherwise.

bank(fixed engine)

bank(aim_tables engine/aim/radar_quarter engine/aim/radar_fine engine/aim/radar_exact
                engine/aim/logtable engine/aim/names)
bank(aim_sums engine/aim/ratio_fine engine/aim/pythagoras engine/aim/lead)
bank(engine_slow engine/aim/atan2 engine/msx/frame_rate engine/core/scroll_load)

bank(field engine/core/field)
bank(field_work engine/core/field/kernels/field_work engine/core/field/steering
                engine/core/field/kernels/volley_step
                engine/core/field/tiles engine/core/field/cover_tiles)
bank(fixed engine/core/field/field engine/core/field/load)
paged_ram(engine/core/field/cells)
