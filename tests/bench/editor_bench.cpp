// What the size of the grid costs the editor. Drawing needs a display, which `./dev bench` provides.

#include "app/desktop/desktop_host.hpp"
#include "app/window/screen.hpp"
#include "core/analysis/search/random.hpp"
#include "core/model/error.hpp"
#include "ui/state/files/snapshot.hpp"

#include <benchmark/benchmark.h>
#include <tileprobe_gl.h>

namespace tileprobe::bench {
namespace {

Scene scattered_scene(int side) {
    Scene scene;
    scene.grid = Grid({side, side}, {});
    for (const Cell cell : scene.grid.range()) {
        // A cell is the same in a grid of any size, so the box does the same in all of them.
        scene.grid.set(cell, Random(cell.col, cell.row).one_in(5));
    }
    scene.box.pos = {128, 192};
    scene.moves = {{.delta = {5, 3}, .frames = 30}};
    return scene;
}

/// An item is one whole frame of a 1600×900 window, until the driver has finished it.
void time_drawing(benchmark::State& state, bool whole_grid) {
    constexpr Pair<int> size{1600, 900};
    try {
        const Window window(size);
        DesktopHost host(window, {});
        Editor editor(host);
        Screen screen(editor, "#version 330 core");
        double now = 0;
        const auto draw = [&] {
            screen.draw(size, 1, now += 0.01);
            glFinish();
        };
        editor.files.adopt({scattered_scene(static_cast<int>(state.range(0)))}, {});
        draw();
        editor.camera.fit(whole_grid ? editor.scene().grid.bounds() : editor.scene().box.grown(48));
        draw();
        while (state.KeepRunning()) {
            draw();
        }
        state.SetItemsProcessed(state.iterations());
    } catch (const InputError& error) {
        state.SkipWithError(error.what());
    }
}

void draw_zoomed_in(benchmark::State& state) {
    time_drawing(state, false);
}

void draw_zoomed_out(benchmark::State& state) {
    time_drawing(state, true);
}

/// An item is a stroke of 12 pointer moves and its undo, with the run computed again after each move,
/// and the recovery snapshot taken in the middle of the stroke and after the undo.
void stroke(benchmark::State& state) {
    Document document;
    document.reset(scattered_scene(static_cast<int>(state.range(0))));
    Simulation simulation(document);
    const auto catch_up = [&] {
        simulation.sync();
        simulation.work(std::chrono::seconds(1));
        benchmark::DoNotOptimize(document.take_changed_cells());
    };
    Snapshot snapshot;
    const auto keep = [&] {
        snapshot.take(document.scene(), document.take_changed_cells(Document::Mirror::snapshot));
    };
    keep();
    while (state.KeepRunning()) {
        document.begin_gesture();
        for (int col = 1; col <= 12; ++col) {
            document.paint(
                line_cells({col, col / 3}, {col + 1, (col + 1) / 3}, document.scene().grid.range()),
                CellKind::solid);
            catch_up();
            if (col == 6) {
                keep();
            }
        }
        document.undo();
        catch_up();
        keep();
    }
    state.SetItemsProcessed(state.iterations());
}

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables): the macros declare one each.
BENCHMARK(draw_zoomed_in)->Arg(16)->Arg(4096)->Iterations(20)->UseRealTime();
BENCHMARK(draw_zoomed_out)->Arg(16)->Arg(4096)->Iterations(20)->UseRealTime();
BENCHMARK(stroke)->Arg(16)->Arg(4096);
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

} // namespace
} // namespace tileprobe::bench
