#include "core/analysis/search/random.hpp"
#include "tests/support/ui/rig.hpp"

#include <utility>

namespace tileprobe::test {
namespace {

/// Throws random input at the editor.
class Monkey {
public:
    Monkey(ScreenRig& rig, std::uint64_t seed) : rig_(rig), random_(seed) {}

    void act() {
        Workbench& workbench = rig_.workbench;
        switch (random_.whole(0, 10)) {
        case 0:
        case 1: workbench.push(PointerEvent{place()}); break;
        case 2:
        case 3:
        case 4: drag(); break;
        case 5: workbench.push(ButtonEvent{button(), random_.one_in(2), modifiers()}); break;
        case 6: workbench.push(WheelEvent{{random_.real(-1, 1), random_.real(-4, 4)}}); break;
        case 7: type(); break;
        case 8: touch(); break;
        default: press_key();
        }
        do {
            rig_.tick();
            keep_away_from_files();
        } while (workbench.has_input());
    }

    void let_go() {
        for (const int finger : {0, 1, 2}) {
            rig_.workbench.push(FingerEvent{finger, FingerEvent::Phase::lost});
        }
        for (const Button each : {Button::left, Button::right, Button::middle}) {
            rig_.workbench.push(ButtonEvent{each, false});
        }
        rig_.editor.searches.cancel();
        rig_.editor.maps.shown = false;
        rig_.press(Key::escape);
    }

private:
    /// It may open the file browser, which is drawn once, but must not use it on this machine's files.
    void keep_away_from_files() {
        if (std::exchange(browser_drawn_, rig_.editor.prompts.file_request().has_value())) {
            rig_.editor.prompts.cancel_file();
        }
    }

    Vec2 place() {
        const Editor& editor = rig_.editor;
        const Vec2 anywhere{random_.real(-10, rig_.size.x + 10), random_.real(-10, rig_.size.y + 10)};
        const Box box = editor.view().box(0, editor.step());
        const Vec2 grip =
            rig_.on_screen(random_.pick({box.pos, box.end(), box.centre(), arrow_tip(editor.view(), 0)}));
        const Vec2 side_panel{anywhere.x / 5, anywhere.y};
        return Box{{}, rig_.size}.contains(grip) ? random_.pick({anywhere, anywhere, side_panel, grip})
                                                 : anywhere;
    }
    Button button() {
        return random_.pick({Button::left, Button::left, Button::left, Button::right, Button::middle});
    }
    Modifiers modifiers() { return {random_.one_in(8), random_.one_in(8), random_.one_in(8)}; }

    void drag() {
        const Button pressed = button();
        rig_.workbench.push(PointerEvent{place()});
        rig_.workbench.push(ButtonEvent{pressed, true, modifiers()});
        if (random_.one_in(2)) {
            rig_.workbench.push(PointerEvent{place()});
        }
        rig_.workbench.push(ButtonEvent{pressed, false});
    }

    void touch() {
        for (int events = random_.whole(1, 6); events > 0; --events) {
            rig_.workbench.push(FingerEvent{random_.whole(0, 2),
                                            static_cast<FingerEvent::Phase>(random_.whole(0, 3)), place()});
        }
    }

    void type() {
        for (const char character :
             std::string_view(random_.pick({"0", "3", "-7.5", "1e300", "40", "%s%n##", "0.001"}))) {
            rig_.workbench.push(TextEvent{static_cast<char32_t>(character)});
        }
        tap({random_.pick({Key::enter, Key::tab})});
    }

    void press_key() {
        const std::vector<EditorCommand>& commands = editor_commands();
        const std::vector<Chord>& chords =
            commands[random_.whole(0, static_cast<int>(commands.size()) - 1)].chords;
        tap(chords.empty() ? Chord{Key::escape} : chords.front());
    }

    void tap(const Chord& chord) {
        rig_.workbench.push(KeyEvent{chord, chord.key, true});
        rig_.workbench.push(KeyEvent{{chord.key}, chord.key, false});
    }

    ScreenRig& rig_;
    Random random_;
    bool browser_drawn_ = false;
};

class MonkeyTest : public testing::TestWithParam<int> {};

TEST_P(MonkeyTest, NothingCrashesAndUndoingEverythingRestoresTheScene) {
    ScreenRig rig(GetParam() % 2 == 0 ? Vec2{1280, 720} : Vec2{700, 420});
    Document& document = rig.editor.document;
    Monkey monkey(rig, GetParam());

    // New, a lesson or a hunt starts a history of its own, so "everything" is back to the last of those.
    Scene start = rig.editor.scene();
    std::uint64_t histories = document.histories();
    int most_undone = 0;
    for (int round = 0; round < 6; ++round) {
        for (int event = 0; event < 120; ++event) {
            monkey.act();
            if (std::exchange(histories, document.histories()) != document.histories()) {
                ASSERT_FALSE(document.can_undo());
                start = rig.editor.scene();
            }
        }
        monkey.let_go();
        rig.editor.set_driving(false);
        const Scene end = rig.editor.scene();
        int undone = 0;
        for (; document.can_undo(); ++undone) {
            document.undo();
        }
        ASSERT_EQ(rig.editor.scene(), start);
        for (int redone = 0; redone < undone; ++redone) {
            document.redo();
        }
        ASSERT_EQ(rig.editor.scene(), end);
        most_undone = std::max(most_undone, undone);
        rig.tick();
    }
    EXPECT_GT(most_undone, 3) << "the monkey hardly edited anything";
}

INSTANTIATE_TEST_SUITE_P(Seeds, MonkeyTest, testing::Range(0, 4));

} // namespace
} // namespace tileprobe::test
