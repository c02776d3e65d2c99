#pragma once

#include "core/model/cells.hpp"

#include <optional>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace tileprobe {

struct ArgumentHelp {
    std::string names; ///< "FILE" for a positional argument, or flags such as "-o,--output".
    std::string value; ///< What the help calls the value, such as "N".
    std::string text;
    bool required = false;
};

/// Where a command declares its arguments. It keeps CLI11, which is slow to compile, inside one file.
class Arguments {
public:
    explicit Arguments(CLI::App& app) : app_(app) {}

    void add(const ArgumentHelp& help, std::string& value);
    void add(const ArgumentHelp& help, std::optional<std::string>& value);
    /// A flag that may be repeated, or any number of positional arguments.
    void add(const ArgumentHelp& help, std::vector<std::string>& values);
    void add(const ArgumentHelp& help, std::optional<double>& value, double low, double high);
    void add(const ArgumentHelp& help, std::optional<std::int64_t>& value, std::int64_t low,
             std::int64_t high);
    void add(const ArgumentHelp& help, std::optional<int>& value, int low, int high);
    /// Two numbers with `separator` between them. With 'x', one number serves for both.
    void add(const ArgumentHelp& help, std::optional<Vec2>& value, char separator);
    /// WxH in whole numbers from `low` to `high`.
    void add(const ArgumentHelp& help, std::optional<Pair<int>>& value, int low, int high);
    /// N, A-B, A- or -B, in whole numbers from `low` to `high`.
    void add(const ArgumentHelp& help, std::optional<Span>& value, int low, int high);
    void add_switch(const std::string& names, const std::string& text, bool& value);

private:
    template <class Take>
    void add_parsed(const ArgumentHelp& help, Take take);

    CLI::App& app_;
};

} // namespace tileprobe
