"""A browser for webkit.js, with a window for each tab. Its argument is the settings, as JSON.

A line on stdin is [id, tab, command, values...]. Each gets a line on stdout, in no fixed order.
"""

import json
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path

# What Safari has on, and this port has yet to turn on.
os.environ["JSC_useSharedArrayBuffer"] = "1"
SAFARIS_FEATURES = {"AllowWebGLInWorkers"}

import gi

for library, version in {"Gdk": "3.0", "Gtk": "3.0", "WebKit2": "4.1"}.items():
    gi.require_version(library, version)
from gi.repository import Gdk, GLib, Gtk, WebKit2

Reply = Callable[..., None]
SETTINGS = json.loads(sys.argv[1])
storage = WebKit2.WebsiteDataManager(
    base_data_directory=SETTINGS["profile"], base_cache_directory=SETTINGS["profile"] + "/cache"
)
context = WebKit2.WebContext(
    website_data_manager=storage, process_swap_on_cross_site_navigation_enabled=True
)


def say(**message: object) -> None:
    print(json.dumps(message), flush=True)


def when(condition: Callable[[], bool], action: Callable[[], None]) -> None:
    def poll() -> bool:
        if not condition():
            return GLib.SOURCE_CONTINUE
        action()
        return GLib.SOURCE_REMOVE

    if poll():
        GLib.timeout_add(10, poll)


def preferences() -> WebKit2.Settings:
    # With a 2D canvas on the GPU, the compositor and the page race in Skia's cache, and crash.
    settings = WebKit2.Settings(enable_2d_canvas_acceleration=False)
    features = WebKit2.Settings.get_all_features()
    for feature in map(features.get, range(features.get_length())):
        name = feature.get_identifier()
        if name in SAFARIS_FEATURES:
            settings.set_feature_enabled(feature, True)
        elif name in {"IndexedDBAPI", "LocalStorage"}:
            settings.set_feature_enabled(feature, SETTINGS["allowsStorage"])
    return settings


class Tab:
    """Its public methods are the commands."""

    def __init__(self, number: int) -> None:
        content = WebKit2.UserContentManager()
        frames = WebKit2.UserContentInjectedFrames.ALL_FRAMES
        for script in SETTINGS["scripts"]:
            content.add_script(
                WebKit2.UserScript(script, frames, WebKit2.UserScriptInjectionTime.START)
            )
        for kind in ["lines", "errors"]:
            content.register_script_message_handler(kind)
            content.connect(
                f"script-message-received::{kind}",
                lambda _, it, kind=kind: say(
                    tab=number, kind=kind, text=it.get_js_value().to_string()
                ),
            )
        self.view = WebKit2.WebView(
            web_context=context, user_content_manager=content, settings=preferences()
        )
        self.window = Gtk.Window(decorated=False, child=self.view)
        self.loads: list[Reply] = []
        self.evaluations: set[Reply] = set()
        self.view.connect("load-changed", self._on_load)
        self.view.connect("load-failed", self._on_failure)
        self.view.connect("permission-request", lambda _, request: request.allow() or True)
        self.view.connect("close", lambda _: self.window.destroy())
        self.view.connect(
            "web-process-terminated",
            lambda _, why: say(tab=number, kind="errors", text=why.value_nick)
            or self._lose_evaluations(),
        )

    def _on_load(self, _: WebKit2.WebView, step: WebKit2.LoadEvent) -> None:
        if step == WebKit2.LoadEvent.COMMITTED:
            self._lose_evaluations()
            while self.loads:
                self.loads.pop()()

    def _on_failure(self, _: WebKit2.WebView, __: object, url: str, error: GLib.Error) -> None:
        while self.loads and error.code != WebKit2.NetworkError.CANCELLED:
            self.loads.pop()(error=f"{url}: {error.message}")

    def _lose_evaluations(self) -> None:
        while self.evaluations:
            self.evaluations.pop()(error="the page has gone")

    def _in_front(self, action: Callable[[], None]) -> None:
        if not self.window.is_active():
            self.window.get_window().focus(Gdk.CURRENT_TIME)
        when(self.window.is_active, action)

    def show(self, reply: Reply) -> None:
        self.window.set_default_size(**SETTINGS["viewport"])
        self.window.move(0, 0)
        self.window.show_all()
        self._in_front(reply)

    def go(self, reply: Reply, url: str) -> None:
        self.loads.append(reply)
        self.view.load_uri(url)

    def close(self, reply: Reply) -> None:
        self.window.connect("destroy", lambda _: reply())
        self.view.try_close()

    def resize(self, reply: Reply, width: int, height: int) -> None:
        self.window.resize(width, height)
        when(lambda: tuple(self.window.get_size()) == (width, height), reply)

    def evaluate(self, reply: Reply, *values: object) -> None:
        def finish(view: WebKit2.WebView, result: object) -> None:
            self.evaluations.discard(reply)
            try:
                reply(value=view.call_async_javascript_function_finish(result).to_string())
            except GLib.Error as error:
                reply(error=error.message)

        self.evaluations.add(reply)
        body = f"return evaluateForTest(...{json.dumps(values)})"
        self.view.call_async_javascript_function(body, -1, None, None, None, None, finish)

    def xdotool(self, reply: Reply, *words: str) -> None:
        def act() -> None:
            subprocess.run(["xdotool", *words], check=True)
            # The page gets the input before any later command.
            self.window.get_display().sync()
            GLib.idle_add(reply)

        self._in_front(act)

    def screenshot(self, reply: Reply, path: str, clip: dict[str, int] | None = None) -> None:
        def take() -> None:
            box = clip.values() if clip else (0, 0, *self.window.get_size())
            Gdk.pixbuf_get_from_window(self.window.get_window(), *box).savev(path, "png", [], [])
            reply()

        self._in_front(take)

    def choose(self, reply: Reply, path: str) -> None:
        def answer(_: WebKit2.WebView, request: WebKit2.FileChooserRequest) -> bool:
            self.view.disconnect(handler)
            request.select_files([path])
            reply()
            return True

        handler = self.view.connect("run-file-chooser", answer)
        self.evaluate(lambda **_: None, "everything('input[type=file]')[0].click()", False)

    def download(self, reply: Reply, path: str) -> None:
        def start(_: WebKit2.WebContext, download: WebKit2.Download) -> None:
            context.disconnect(handler)
            download.set_destination(Path(path).as_uri())
            download.connect("finished", lambda _: reply())

        handler = context.connect("download-started", start)


tabs: list[Tab] = []


def carry_out(identity: int, number: int, command: str, *values: object) -> None:
    try:
        if number == len(tabs):
            tabs.append(Tab(number))
        getattr(tabs[number], command)(lambda **answer: say(id=identity, **answer), *values)
    except Exception as error:
        say(id=identity, error=repr(error))


def listen() -> None:
    for line in sys.stdin:
        GLib.idle_add(carry_out, *json.loads(line))
    GLib.idle_add(Gtk.main_quit)


threading.Thread(target=listen, daemon=True).start()
Gtk.main()
