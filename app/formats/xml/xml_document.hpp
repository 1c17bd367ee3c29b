#pragma once

#include "formats/disk/files.hpp"

#include <pugixml.hpp>

/// XML files through pugixml, with the checks that it leaves to its user.
namespace hitmask::app {

/// Without comments and the space between elements. Throws `Refusal`.
pugi::xml_document readXml(const FileData& file);
/// With everything, for a file that is to be changed and written back.
pugi::xml_document readXmlWhole(const FileData& file);

/// UTF-8, indented as Tiled does it.
QByteArray xmlText(const pugi::xml_document& document);
/// Text for an attribute. Characters that XML cannot hold become U+FFFD.
QByteArray legalInXml(QString text);

/// The name of the outermost element, also in a file that is damaged further on; empty for anything but XML.
QString rootElement(const FileData& file);

} // namespace hitmask::app
