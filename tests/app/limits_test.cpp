// Every limit, tried on the real program with little memory, so that a refusal which comes only after
// allocating would be a crash.

#include "core/io/bytes/system.hpp"
#include "tests/support/program.hpp"

#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <map>

namespace tileprobe::test {
namespace {

/// AddressSanitizer reserves terabytes of address space, so a program built with it cannot run under a cap.
constexpr bool can_cap_memory() {
#if defined(__SANITIZE_ADDRESS__)
    return false;
#elif defined(__has_feature)
    return __has_feature(address_sanitizer) == 0;
#else
    return true;
#endif
}

class Limits : public testing::Test {
protected:
    using Fields = std::map<std::string, std::string>;
    using Words = std::vector<std::string>;

    static constexpr int usual_megabytes = 64;

    void SetUp() override {
        if (!can_cap_memory()) {
            GTEST_SKIP() << "the memory cannot be capped under a sanitizer";
        }
    }

    static ProgramResult run_capped(const Words& arguments, int megabytes = usual_megabytes) {
        if (!environment("TILEPROBE_EXE").empty()) { // Wine does not start under a cap.
            return run_program(arguments);
        }
        return run_shell(fmt::format("ulimit -v {} && env -u DISPLAY -u WAYLAND_DISPLAY{}{}",
                                     megabytes * 1024, shell_words({program_path()}),
                                     shell_words(arguments)));
    }

    static void expect_refusal(const Words& arguments, const Words& parts, int megabytes = usual_megabytes) {
        const ProgramResult result = run_capped(arguments, megabytes);
        EXPECT_EQ(result.status, 2) << result.err;
        EXPECT_EQ(result.out, "");
        for (const std::string& part : parts) {
            EXPECT_THAT(result.err, testing::HasSubstr(part));
        }
    }

    static std::string list_of(std::size_t count, const std::string& item) {
        return fmt::format("[{}]", fmt::join(std::vector<std::string_view>(count, item), ","));
    }

    static std::string empty_grid(std::size_t cols, std::size_t rows) {
        return list_of(rows, '"' + std::string(cols, '.') + '"');
    }

    std::string write(std::string_view name, std::string_view bytes) const {
        return folder_.write(name, bytes);
    }

    /// A small scene with 16 px tiles, except for `fields`.
    std::string scene_with(Fields fields) const {
        fields.insert({{"version", "1"},
                       {"tile", "16"},
                       {"grid", R"(["."])"},
                       {"box", R"({"x": 0, "y": 0, "w": 8, "h": 8})"},
                       {"lanes", R"(["swept"])"}});
        std::string text;
        for (const auto& [name, value] : fields) {
            text += fmt::format("{}\"{}\": {}", text.empty() ? "{" : ", ", name, value);
        }
        return write("big.json", text + "}");
    }

    void expect_refused_scene(const Fields& fields, Words parts, int megabytes = usual_megabytes) const {
        parts.emplace_back("big.json");
        expect_refusal({"check", scene_with(fields)}, parts, megabytes);
    }

private:
    TempFolder folder_;
};

TEST_F(Limits, RefusesAGridThatIsTooWideOrTooTall) {
    expect_refused_scene({{"grid", empty_grid(16'385, 1)}}, {"grid width", "16385", "16384"});
    expect_refused_scene({{"grid", empty_grid(1, 16'385)}}, {"grid height", "16385", "16384"});
}

TEST_F(Limits, RefusesAGridWithTooManyCells) {
    expect_refused_scene({{"grid", empty_grid(16'000, 2'001)}}, {"grid", "32016000", "32000000"}, 160);
}

TEST_F(Limits, RefusesAMapThatOnlyClaimsToBeHuge) {
    const std::string map = write("huge.tmx", R"(
        <map orientation="orthogonal" width="16000" height="16000" tilewidth="8" tileheight="8">
          <layer name="walls" width="16000" height="16000"><data encoding="csv">1</data></layer>
        </map>)");
    expect_refusal({"import", map}, {"huge.tmx", "walls", "256000000", "32000000"});
}

TEST_F(Limits, RefusesATileSize) {
    expect_refused_scene({{"tile", "[4097, 16]"}}, {"tile width", "4097", "4096"});
    expect_refused_scene({{"tile", "[16, 0]"}}, {"tile height", "is 0", "1 to 4096"});
}

TEST_F(Limits, RefusesABoxSize) {
    expect_refused_scene({{"box", R"({"x": 0, "y": 0, "w": 512.5, "h": 8})"}},
                         {"box.w", "512.5", "32 tiles"});
    expect_refused_scene({{"box", R"({"x": 0, "y": 0, "w": 8, "h": 0})"}}, {"box.h", "is 0", "above 0"});
    expect_refused_scene({{"moves", R"([{}, {"h": 513}])"}}, {"moves[1].h", "513", "512"});
}

TEST_F(Limits, RefusesATolerance) {
    expect_refused_scene({{"tolerance", "0.009"}}, {"tolerance", "0.009", "0.01"});
    expect_refused_scene({{"tolerance", "4097"}}, {"tolerance", "4097", "4096"});
}

TEST_F(Limits, RefusesASpeed) {
    expect_refused_scene({{"moves", R"([{"dx": 2049}])"}}, {"moves[0].dx", "2049", "2048"});
    expect_refused_scene({{"moves", R"([{"dy": -2049}])"}}, {"moves[0].dy", "-2049", "2048"});
    expect_refused_scene({{"moves", R"([{"jump": 2049}])"}}, {"moves[0].jump", "2049", "2048"});
    expect_refused_scene({{"gravity", "2049"}}, {"gravity", "2049", "2048"});
    expect_refused_scene({{"max_fall", "2049"}}, {"max_fall", "2049", "2048"});
}

TEST_F(Limits, RefusesTooManyFrames) {
    expect_refused_scene({{"moves", R"([{"frames": 1000001}])"}}, {"moves[0].frames", "1000001", "1000000"});
    // The sum does not fit in an int.
    expect_refused_scene({{"moves", list_of(3'000, R"({"frames": 1000000})")}},
                         {"moves", "3000000000", "1000000"});
}

TEST_F(Limits, RefusesTooManyLanes) {
    expect_refused_scene({{"lanes", list_of(17, R"("swept")")}}, {"lanes", "17", "16"});

    Words arguments{"check", scene_with({})};
    for (int lane = 0; lane < 17; ++lane) {
        arguments.insert(arguments.end(), {"-a", "swept"});
    }
    expect_refusal(arguments, {"-a", "17", "16"});
}

TEST_F(Limits, TheEditorTakesFewerLanes) {
    expect_refusal({scene_with({{"lanes", list_of(5, R"("swept")")}})},
                   {"big.json", "lanes", "is 5", "1 to 4"});
}

TEST_F(Limits, RefusesCoordinates) {
    expect_refused_scene({{"box", R"({"x": 1000000001, "y": 0, "w": 8, "h": 8})"}},
                         {"box.x", "1000000001", "1000000000"});
    expect_refused_scene({{"moves", R"([{"from": [0, -1e300]}])"}},
                         {"moves[0].from", "-1e+300", "1000000000"});
    expect_refused_scene({{"origin", "[62500000, 0]"}}, {"origin column", "62500000", "62499999"});
}

TEST_F(Limits, ALaneThatLeavesTheWorldStopsThere) {
    const ProgramResult result =
        run_capped({"check", scene_with({{"box", R"({"x": 999999000, "y": 0, "w": 8, "h": 8})"},
                                         {"moves", R"([{"dx": 600, "frames": 1000}])"}})});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.out, testing::HasSubstr("stopped in frame 2"));
}

TEST_F(Limits, RefusesAHugeFileUnread) {
    const std::string file = write("big.json", "");
    std::filesystem::resize_file(to_path(file), (256U << 20U) + 1);
    expect_refusal({"check", file}, {"big.json", "268435457", "256 MB"});
    expect_refusal({"import", file}, {"big.json", "268435457", "256 MB"});
}

TEST_F(Limits, RefusesInputThatNeverEnds) {
    expect_refusal({"check", "/dev/zero"}, {"/dev/zero", "256 MB"}, 512);
}

TEST_F(Limits, RefusesDeepNesting) {
    const std::string brackets = std::string(100'000, '[') + "1, 0" + std::string(100'000, ']');
    expect_refused_scene({{"notes", brackets}}, {"nested", "64"});
    expect_refusal({"import", write("deep.txt", brackets)}, {"deep.txt", "nested", "64"});
}

TEST_F(Limits, ATraceSaysThatItLeftStepsOut) {
    const std::string scene = scene_with({{"grid", list_of(200, '"' + std::string(200, '#') + '"')},
                                          {"lanes", R"(["rect-intersection:obstacles=all"])"},
                                          {"moves", R"([{"dx": 1}])"}});
    const ProgramResult result = run_capped({"trace", scene}, 128);
    EXPECT_EQ(result.status, 0) << result.err;
    EXPECT_THAT(result.out, testing::AllOf(testing::HasSubstr("left out"), testing::HasSubstr("10000")));
}

TEST_F(Limits, TheLargestBoxFindsTheOnlyRoomOnTheLargestGrid) {
    // A solid cell every 32 each way leaves no room for the box, but for one that is missing.
    std::vector<std::string> rows(2'000, std::string(16'000, '.'));
    for (std::size_t row = 31; row < rows.size(); row += 32) {
        for (std::size_t col = 31; col < rows[row].size(); col += 32) {
            rows[row][col] = row == 1'983 && col == 15'999 ? '.' : '#';
        }
    }
    const std::string map = write("lattice.txt", fmt::format("{}", fmt::join(rows, "\n")));
    const ProgramResult result = run_capped({"import", map, "--box", "512"}, 1'024);
    EXPECT_EQ(result.status, 0) << result.err;
    EXPECT_TRUE(result.out.find(R"("box": {"x": 255488, "y": 31232,)") != std::string::npos);
}

} // namespace
} // namespace tileprobe::test
