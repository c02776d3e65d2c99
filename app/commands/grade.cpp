#include "app/commands/commands.hpp"
#include "app/scene_input.hpp"
#include "core/io/report/grade_output.hpp"
#include "core/io/report/hunt_output.hpp"
#include "core/io/scene/course.hpp"
#include "core/lesson/grading.hpp"
#include "core/model/error.hpp"
#include "core/model/text.hpp"

namespace tileprobe {
namespace {

bool is_there(const std::string& file) {
    std::error_code missing;
    return std::filesystem::exists(std::filesystem::symlink_status(to_path(file), missing));
}

/// The first lane that runs one of the scene's own scripts. Nothing else in the scene counts.
Lane script_of_scene(const std::string& file) {
    const Scene scene = parse_scene(read_file(to_path(file)), printable(file)).scene;
    for (const std::string& name : scene.lanes) {
        if (script_in(scene.scripts, name) != nullptr) {
            return open_lane(name, {}, Trust::withheld, scene.scripts);
        }
    }
    throw InputError("the scene has no lane with a script of its own");
}

Lane open_submission(const std::string& name) {
    if (!is_there(name)) {
        return open_lane(name, {}, Trust::given);
    }
    // Students choose their files' names, so one that is called swept or exec:… must not become that lane.
    const std::string extension = lower_case(path_text(to_path(name).extension()));
    if (extension == ".json") {
        return script_of_scene(name);
    }
    if (!is_script_name(extension)) {
        throw InputError("its name must end in .lua, .py or .js, or in .json for a scene with a script");
    }
    return open_lane(is_script_name(name) ? name : "./" + name, {}, Trust::given);
}

class GradeCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.add({"LESSON", "", "A lesson with an exercise: its file, or a built-in one's name", true},
                      lesson_);
        arguments.add({"FILE", "",
                       "A script, a scene with one, or any other lane. Only Lua is sandboxed: Python and "
                       "JavaScript can do anything that you can",
                       true},
                      files_);
        arguments.add_switch("--csv", "Print a table for a spreadsheet", csv_);
        arguments.add_switch("--json", "Print a line of JSON for each file", json_);
    }

    ExitStatus run(Console& console) override {
        if (csv_ && json_) {
            throw InputError("give --csv or --json, not both");
        }
        const Scene lesson = load(console);
        if (std::any_of(files_.begin(), files_.end(), [](const std::string& file) {
                const LaneSource source = source_of("./" + file);
                return source == LaneSource::python || source == LaneSource::javascript;
            })) {
            console.remark(
                "Python and JavaScript files are not sandboxed: they can do anything that you can.");
        }
        std::vector<Grade> grades;
        for (const std::string& file : files_) {
            console.progress(fmt::format("Grading {} of {}", grades.size() + 1, files_.size()));
            grades.push_back(grade_of(lesson, file));
            console.progress("");
            console.out() << (json_ ? grade_json(grades.back()) : "") << std::flush;
        }
        if (!json_) {
            console.out() << (csv_ ? grades_csv(grades) : grades_text(grades, console.style()));
        }
        return std::all_of(grades.begin(), grades.end(), std::mem_fn(&Grade::passed)) ? ExitStatus::fine
                                                                                      : ExitStatus::found;
    }

private:
    Scene load(Console& console) const {
        const bool is_name =
            !is_there(lesson_) && lesson_.find_first_of(".:/\\") == std::string::npos && lesson_ != "-";
        Scene scene = load_argument(is_name ? std::string(lesson_prefix) + lesson_ : lesson_, console).scene;
        if (!scene.lesson || std::none_of(scene.lesson->pages.begin(), scene.lesson->pages.end(),
                                          [](const Page& page) { return page.exercise.has_value(); })) {
            throw InputError("{} has no exercise to grade; the built-in lesson write-it-yourself has one",
                             argument_name(lesson_));
        }
        return scene;
    }

    static Grade grade_of(const Scene& lesson, const std::string& file) {
        Grade grade{file};
        std::optional<Lane> lane;
        try {
            lane = open_submission(file);
            require_steerable(*lane);
        } catch (const InputError& error) {
            grade.error = error.what();
        }
        for (std::size_t page = 0; page < lesson.lesson->pages.size(); ++page) {
            const std::optional<Exercise>& exercise = lesson.lesson->pages[page].exercise;
            std::vector<std::optional<Counterexample>> failures;
            if (exercise && !grade.error) {
                failures =
                    Running<Grading>(0, *exercise, page_scene(lesson, page), *lane).finish().failures();
            }
            for (std::size_t tier = 0; exercise && tier < exercise->tiers.size(); ++tier) {
                const std::optional<Counterexample> failure = grade.error ? std::nullopt : failures[tier];
                grade.tiers.push_back({exercise->tiers[tier].name, !grade.error && !failure, failure,
                                       failure ? symptom_text(*failure) : ""});
            }
        }
        return grade;
    }

    std::string lesson_;
    std::vector<std::string> files_;
    bool csv_ = false;
    bool json_ = false;
};

} // namespace

CommandEntry grade_command() {
    return {"grade", "Put students' code to the tiers of a lesson's exercise",
            std::make_unique<GradeCommand>()};
}

} // namespace tileprobe
