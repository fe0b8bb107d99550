"""Runs inside the sandbox, before the code of every Python process. Variables say what it is to do."""

import os

if "PLUGIN_GATE_API" in os.environ:
    import gate_connections
    import gate_reads
    import gate_rush
    import gate_sleeps

    gate_connections.redirect_connections()
    gate_connections.trust(os.environ["PLUGIN_GATE_API"] + "/authority.pem")
    gate_reads.note_reads(os.environ["PLUGIN_GATE_API"] + "/notes")
    if "PLUGIN_GATE_HURRY" in os.environ:
        gate_sleeps.shorten_sleeps()
        gate_rush.rush_time_limits(os.environ["PLUGIN_GATE_API"])

if "PLUGIN_GATE_STEADY" in os.environ:
    import gate_steady

    # After the sleeps are shortened, so that the clock counts them in full.
    gate_steady.freeze_clock()
    gate_steady.seed_randomness()

if "PLUGIN_GATE_LINES" in os.environ:
    import gate_lines

    gate_lines.note_lines(os.environ["PLUGIN_GATE_LINES"], os.environ["PLUGIN_GATE_CODE"])

if "PLUGIN_GATE_PROGRAMS" in os.environ:
    import gate_programs

    gate_programs.note_programs(os.environ["PLUGIN_GATE_PROGRAMS"])
