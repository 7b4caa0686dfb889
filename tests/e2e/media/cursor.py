"""Prints the size and hot spot of the cursor that X shows, and the hot pixel as ARGB."""

from ctypes import CDLL, POINTER, Structure, c_short, c_ulong, c_ushort, c_void_p


class Image(Structure):
    _fields_ = [
        ("position", c_short * 2),
        *((name, c_ushort) for name in ["width", "height", "x", "y"]),
        ("serial", c_ulong),
        ("pixels", POINTER(c_ulong)),
    ]


connect, ask = CDLL("libX11.so.6").XOpenDisplay, CDLL("libXfixes.so.3").XFixesGetCursorImage
connect.restype, ask.argtypes, ask.restype = c_void_p, [c_void_p], POINTER(Image)
image = ask(connect(None)).contents
pixel = image.pixels[image.y * image.width + image.x] & 0xFFFFFFFF
print(f"{image.width}x{image.height} at {image.x},{image.y} {pixel:08x}")
