"""Prints, as lines of JSON, what a screen reader on the AT-SPI bus is given to say.

It keeps to Orca's rules. A control that takes the focus is read whole. After that only its own
changes count, and only by the text that comes with the signal. Run it with the system's Python.
"""

import json

import pyatspi


def hear(event):
    control = event.source
    if event.type == "object:state-changed:focused":
        said = f"{control.name} {control.description}" if event.detail1 else ""
    else:
        focused = control.getState().contains(pyatspi.STATE_FOCUSED)
        said = event.any_data if focused and isinstance(event.any_data, str) else ""
    if said:
        print(json.dumps([control.getRoleName(), said]), flush=True)


if __name__ == "__main__":
    pyatspi.Registry.registerEventListener(
        hear,
        "object:state-changed:focused",
        "object:property-change:accessible-name",
        "object:property-change:accessible-description",
    )
    pyatspi.Registry.getDesktop(0).getChildCount()  # By its answer, the bus knows of us.
    print(json.dumps(["", "Listening."]), flush=True)
    pyatspi.Registry.start()
