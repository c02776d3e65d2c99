// The editor in a browser. The scripts in this folder call it as Module.Page.

#include "app/web/dom_keys.hpp"
#include "app/web/web_host.hpp"
#include "app/window/screen.hpp"
#include "core/model/limits.hpp"
#include "core/model/text.hpp"
#include "ui/state/commands/dropping.hpp"

#include <emscripten/bind.h>
#include <emscripten/html5.h>

namespace tileprobe {
namespace {

/// Makes the canvas's WebGL context, which main.js has created, the one that OpenGL calls go to.
class CanvasContext {
public:
    CanvasContext() {
        EmscriptenWebGLContextAttributes attributes;
        emscripten_webgl_init_context_attributes(&attributes);
        attributes.majorVersion = 2;
        handle_ = emscripten_webgl_create_context("#editor", &attributes);
        emscripten_webgl_make_context_current(handle_);
    }
    CanvasContext(const CanvasContext&) = delete;
    CanvasContext& operator=(const CanvasContext&) = delete;
    ~CanvasContext() { emscripten_webgl_destroy_context(handle_); }

private:
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE handle_ = 0;
};

class BrowserPage {
public:
    BrowserPage(emscripten::val browser, bool is_mac) : host_(std::move(browser)) {
        ImGui::GetIO().ConfigMacOSXBehaviors = is_mac;
        editor_.settings.recent_files.clear(); // They were in the memory of an earlier page.
    }

    void pointer(double x, double y) { push(PointerEvent{Vec2{x, y}}); }
    void pointer_left() { push(PointerEvent{}); }
    void button(int index, bool down, Modifiers held) {
        push(ButtonEvent{static_cast<Button>(index), down, held});
    }
    void finger(int number, int phase, double x, double y) {
        screen_.workbench().push(FingerEvent{number, static_cast<FingerEvent::Phase>(phase), {x, y}});
    }
    void wheel(double x, double y) { push(WheelEvent{{x, y}}); }
    void text(unsigned character) { push(TextEvent{character}); }
    void focus_lost() { push(FocusLostEvent{}); }

    /// Returns whether the browser should ignore the key.
    bool key(const std::string& label, const std::string& code, Modifiers held, bool down, bool repeat) {
        KeyEvent event = key_event_of(label, code, held);
        event.down = down;
        event.repeat = repeat;
        push(event);
        return is_editors_chord(event.chord);
    }

    void follow(const std::string& fragment) {
        if (!fragment.empty()) {
            screen_.workbench().finish_typing_now();
            editor_.post([this, fragment] { editor_.links.open(fragment); });
        }
    }
    void picked(const std::string& file) {
        editor_.post([this, file] { host_.picked(to_path(file)); });
    }
    void dropped(const emscripten::val& names) {
        std::vector<Path> files;
        for (const std::string& name : emscripten::vecFromJSArray<std::string>(names)) {
            files.push_back(to_path(name));
        }
        screen_.workbench().finish_typing_now();
        editor_.post([this, files] { open_files(editor_, files); });
    }
    void offer_recovery() {
        editor_.post([this] { editor_.files.offer_recovery(); });
    }
    void tell(const std::string& title, const std::string& text) {
        editor_.post([this, title, text] { editor_.prompts.tell(title, printable(text)); });
    }

    void poll(double now, bool urgent) {
        // The editor spaces out its housekeeping, so its clock is put forward when that cannot wait.
        skipped_seconds_ += urgent ? 2 : 0;
        if (urgent) {
            screen_.workbench().finish_typing_now();
        }
        if (editor_.poll(now + skipped_seconds_)) {
            invalidate();
        }
    }

    bool wants_frame() { return screen_.workbench().wants_frame(); }
    bool has_input() { return screen_.workbench().has_input(); }
    bool wants_text() { return screen_.workbench().wants_text(); }
    void invalidate() { screen_.workbench().invalidate(); }

    void draw(double width, double height, double pixel_ratio, double now) {
        screen_.draw({width, height}, std::clamp(std::round(pixel_ratio * 8) / 8, 0.5, 4.0), now);
    }

    bool has_unsaved_work() const { return editor_.has_unsaved_work(); }
    bool has_find() const { return editor_.searches.has_find(); }
    std::string title() const { return editor_.window_title(); }

    std::string cursor() const {
        switch (ImGui::GetMouseCursor()) {
        case ImGuiMouseCursor_TextInput: return "text";
        case ImGuiMouseCursor_ResizeEW: return "ew-resize";
        case ImGuiMouseCursor_ResizeNS: return "ns-resize";
        case ImGuiMouseCursor_ResizeNESW: return "nesw-resize";
        case ImGuiMouseCursor_ResizeNWSE: return "nwse-resize";
        case ImGuiMouseCursor_ResizeAll: return "move";
        case ImGuiMouseCursor_Hand: return "pointer";
        default: return "default";
        }
    }

private:
    void push(const InputEvent& event) { screen_.workbench().push(event); }

    CanvasContext context_;
    WebHost host_;
    Editor editor_{host_};
    Screen screen_{editor_, "#version 300 es", "precision highp float;\nprecision highp int;\n"};
    double skipped_seconds_ = 0;
};

} // namespace

EMSCRIPTEN_BINDINGS(page) {
    emscripten::constant("mostFileBytes", limits::file_bytes);
    emscripten::value_object<Modifiers>("Modifiers")
        .field("command", &Modifiers::command)
        .field("shift", &Modifiers::shift)
        .field("alt", &Modifiers::alt);
    emscripten::class_<BrowserPage>("Page")
        .constructor<emscripten::val, bool>()
        .function("pointer", &BrowserPage::pointer)
        .function("pointerLeft", &BrowserPage::pointer_left)
        .function("button", &BrowserPage::button)
        .function("finger", &BrowserPage::finger)
        .function("wheel", &BrowserPage::wheel)
        .function("text", &BrowserPage::text)
        .function("focusLost", &BrowserPage::focus_lost)
        .function("key", &BrowserPage::key)
        .function("follow", &BrowserPage::follow)
        .function("picked", &BrowserPage::picked)
        .function("dropped", &BrowserPage::dropped)
        .function("offerRecovery", &BrowserPage::offer_recovery)
        .function("tell", &BrowserPage::tell)
        .function("poll", &BrowserPage::poll)
        .function("wantsFrame", &BrowserPage::wants_frame)
        .function("hasInput", &BrowserPage::has_input)
        .function("wantsText", &BrowserPage::wants_text)
        .function("invalidate", &BrowserPage::invalidate)
        .function("draw", &BrowserPage::draw)
        .function("hasUnsavedWork", &BrowserPage::has_unsaved_work)
        .function("hasFind", &BrowserPage::has_find)
        .function("title", &BrowserPage::title)
        .function("cursor", &BrowserPage::cursor);
}

} // namespace tileprobe
