#pragma once

// All that a game needs of tileprobe::core. docs/library.md shows how to use it.

#include "core/algorithms/lane.hpp"
#include "core/analysis/advice_report.hpp"
#include "core/analysis/cures.hpp"
#include "core/analysis/findings.hpp"
#include "core/analysis/frame_report.hpp"
#include "core/analysis/referee.hpp"
#include "core/analysis/run.hpp"
#include "core/model/error.hpp"
#include "core/model/limits.hpp"
#include "core/model/other_names.hpp"
#include "core/model/scene.hpp"
