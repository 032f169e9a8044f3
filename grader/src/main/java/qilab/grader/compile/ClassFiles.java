package qilab.grader.compile;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import qilab.grader.compile.javac.Javac;

/** Renames classes for javac, and undoes in its class files what was done to the sources. */
final class ClassFiles {
    private static final String PREFIX = Javac.PACKAGE + "/";

    private ClassFiles() {}

    /** Its binary name. */
    static String name(byte[] classFile) {
        return new ClassReader(classFile).getClassName().replace('/', '.');
    }

    /** A program in which these top-level classes have names that no source uses. */
    static Map<String, byte[]> masked(Map<String, byte[]> classes, Set<String> hidden) {
        if (hidden.isEmpty()) {
            return classes;
        }
        Remapper masking = remapper(name -> {
            int simple = name.lastIndexOf('/') + 1;
            String binaryName = name.replace('/', '.');
            return hidden.stream().anyMatch(outer -> (binaryName + "$").startsWith(outer + "$"))
                    ? name.substring(0, simple) + Javac.MASK + name.substring(simple)
                    : name;
        });
        return remapped(classes, masking, ClassReader.SKIP_CODE);
    }

    /** @param names by binary name, the new one of each class that is to have another */
    static Map<String, byte[]> withNames(Map<String, byte[]> classes, Map<String, String> names) {
        Remapper renaming = remapper(
                name -> names.getOrDefault(name.replace('/', '.'), name).replace('.', '/'));
        return remapped(classes, renaming, 0);
    }

    private static Map<String, byte[]> remapped(Map<String, byte[]> classes, Remapper renaming, int readerFlags) {
        Map<String, byte[]> remapped = new HashMap<>();
        for (byte[] classFile : classes.values()) {
            ClassWriter writer = new ClassWriter(0);
            new ClassReader(classFile).accept(new ClassRemapper(writer, renaming), readerFlags);
            byte[] bytes = writer.toByteArray();
            remapped.put(name(bytes), bytes);
        }
        return remapped;
    }

    /** Moves whatever a class of the submission names out of {@link Javac#PACKAGE}, and names its source file. */
    static byte[] inOwnPackage(byte[] classFile, String sourceFile) {
        return renamed(classFile, sourceFile, name -> name.startsWith(PREFIX) ? name.substring(PREFIX.length()) : name);
    }

    /** Has a class of the tests refer to {@link #masked} classes by their own names, and names its source file. */
    static byte[] unmasked(byte[] classFile, String sourceFile) {
        return renamed(classFile, sourceFile, name -> name.replace(Javac.MASK, ""));
    }

    private static Remapper remapper(UnaryOperator<String> renaming) {
        return new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String name) {
                return renaming.apply(name);
            }

            /** A switch on patterns names the class of an enum constant in a string. */
            @Override
            public Object mapValue(Object value) {
                if (value instanceof ConstantDynamic made
                        && made.getDescriptor().equals("Ljava/lang/constant/ClassDesc;")
                        && made.getBootstrapMethodArgument(1) instanceof String name) {
                    return new ConstantDynamic(
                            made.getName(),
                            made.getDescriptor(),
                            made.getBootstrapMethod(),
                            made.getBootstrapMethodArgument(0),
                            map(name.replace('.', '/')).replace('/', '.'));
                }
                return super.mapValue(value);
            }
        };
    }

    private static byte[] renamed(byte[] classFile, String sourceFile, UnaryOperator<String> renaming) {
        ClassWriter writer = new ClassWriter(0);
        ClassVisitor renamer = new ClassRemapper(writer, remapper(renaming)) {
            @Override
            public void visitSource(@Nullable String source, @Nullable String debug) {
                super.visitSource(sourceFile, null);
            }
        };
        new ClassReader(classFile).accept(renamer, 0);
        return writer.toByteArray();
    }

    /** Changes nothing but the line numbers. */
    static byte[] withOwnLines(byte[] classFile, int[] ownLines) {
        ClassReader reader = new ClassReader(classFile);
        ClassWriter writer = new ClassWriter(reader, 0);
        ClassVisitor renumberer = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(
                    int access,
                    String name,
                    String descriptor,
                    @Nullable String signature,
                    String @Nullable [] thrown) {
                return new MethodVisitor(api, super.visitMethod(access, name, descriptor, signature, thrown)) {
                    @Override
                    public void visitLineNumber(int line, Label start) {
                        super.visitLineNumber(ownLines[line], start);
                    }
                };
            }
        };
        reader.accept(renumberer, 0);
        return writer.toByteArray();
    }
}
