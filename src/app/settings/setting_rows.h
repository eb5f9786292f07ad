#pragma once

#include "app/context.h"
#include "app/ui/menu.h"
#include <vector>

namespace deepwell {

/// The menu rows of the settings on one page. They change the context's settings and put them into effect.
std::vector<MenuRow> settingRows(Context& context, SettingsPage page);

} // namespace deepwell
