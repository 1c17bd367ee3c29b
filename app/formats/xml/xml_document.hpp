#pragma once

#include "formats/disk/files.hpp"

namespace hitmask::app {

/// A piece of an XML file that is to be changed and written back. Unlike Qt's DOM, it keeps attributes in
/// their order.
struct XmlPiece {
    enum class Kind { Document, Element, Text, Comment, Instruction, DocumentType };

    /// An element's name, or an instruction's target.
    QString name;
    std::vector<std::pair<QString, QString>> attributes = {};
    std::vector<XmlPiece> children = {};
    Kind kind = Kind::Element;
    QString text = {};

    bool isElement(const char* wanted) const { return kind == Kind::Element && name == wanted; }
    /// Empty if there is none.
    QString attribute(const char* wanted) const;
    /// The first element of that name, or null.
    const XmlPiece* child(const char* wanted) const;
    XmlPiece* child(const char* wanted);

    bool operator==(const XmlPiece&) const = default;
};

/// Keeps everything but the indentation. Throws `ReadError`.
XmlPiece parseXmlDocument(const FileData& file);
/// UTF-8, indented as Tiled does it. Characters that XML cannot hold become U+FFFD.
QByteArray xmlText(const XmlPiece& document);

} // namespace hitmask::app
